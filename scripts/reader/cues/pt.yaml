reply:
  Minor: >-
    o, os, um, uma, da, em, com, ao, eu, você, pra, dos, nas, na,
    no (arquivo|app|caso|momento|entanto|final|meu|nosso|projeto|código|backend|banco|console|pr|github|site|celular|lugar|mesmo|topo)
  Filler: de onde (você|) parou, então, aí, agora$, até (o fim|o final|terminar)
  Request: pf, pfv, (você|vc) pode, poderia, consegue
  Thanks: obrigado, obrigada, valeu, vlw
  Praise: ^(perfeito|ótimo|boa|legal|massa|maravilha), muito (bom|bem), ficou (bom|ótimo)
  Okay: ^(beleza|blz|certo|tá|entendi), tá (bom|bem), tudo bem
  Yes: ^sim, ^(s|ss)$, ^isso$, isso (mesmo|aí), com certeza, ^exato, ^quero$, pode sim, quero sim
  Agree: >-
    pode ser, concordo, de acordo, boa ideia, faz sentido, aprovado, parece (bom|ótimo), ^fechado,
    sua (recomendação|sugestão)
  Go: >-
    ^pode$, pode (fazer|seguir|ir|implementar|aplicar|começar|criar|corrigir|executar|rodar|commitar|mandar),
    (faça|faz) isso, ^(faça|faz|vai|manda)$, manda (ver|bala), bora, vamos (lá|nessa), (vá|vai) em frente
  Retry: (tente|tenta) (novamente|de novo)
  Prod: >-
    continua, pode (continuar|prosseguir), vamos continuar, prossiga, prosseguir, ^(segue|siga|seguir)$,
    (segue|siga|seguir) (em frente|com|o baile), (vamos|pode) (seguir|ir) para (o próximo|a próxima),
    vamos (seguir|para o próximo|para a próxima),  ^(próximo|próxima) (passo|tarefa|task|etapa|fase|)$,
    (termine|faça|faz) o (resto|restante), termina (isso|o resto), (por que|porque|pq) (você|vc|) parou,
    não (pare|para)$, ^e (aí|então|agora|) ?
  All: tudo, os dois, as duas
  More: (faça|faz) (mais|tudo|todos|todas)
  Refer: isso, isto, esse, essa, esses, essas
  No: ^não$, ^não (obrigado|obrigada)
  Decline: >-
    (ainda|agora|por enquanto|melhor) não$, não precisa, deixa (assim|pra lá|para depois|pra depois|comigo), mais tarde,
    eu (mesmo|mesma|faço), ^(pare|espere)$, não (continue|faça isso)
  Not: não, sem, nenhum, nenhuma
  Contrast: mas, porém, (em vez|ao invés) de, na verdade, apenas, só, somente
  Fault: >-
    erro, erros, errado, errada, falha, falhou, quebrou, quebrado, ainda, faltou, faltando,
    não (funciona|funcionou|aparece|apareceu|está|consigo|deu|vejo|mostra),
    continua (dando|com erro|com o mesmo|com a mesma|igual|o mesmo|sem|não|aparecendo|quebrado|falhando), continuo,
    mesmo erro, deu erro
  Blame: (você|vc) (esqueceu|não), esqueceu, não (gostei|era isso|é isso), eu (disse|pedi|falei|queria)
  Change: mude, muda, altere, troque, troca, remova, tire, reverta, ajuste, renomeie
  Should: deveria, deve, precisa, tem que, quero, preciso, gostaria, melhor
  Hedge: acho que, talvez, acredito
  Ask: ^(o que|porque|como|onde|quando|qual|quais|quanto|existe|tem como|será que)
  Explain: mostre, verifique, analise, veja, revise, valide
  Also: também, ^agora, além disso, depois, outra, outro
  Choose: opção, prefiro, vamos (com|de), utilize
  First: (a|o) (primeira|primeiro)
  Second: a segunda, o segundo
  Third: (a|o) (terceira|terceiro)
  Report: ^(pronto|feito), já (fiz|está|foi), fiz, aqui está, funcionou, rodei, segue o
  Action: >-
    faça, faz, fazer, adicione, crie, criar, escreva, corrija, corrigir, implemente, implementar, atualize, rode,
    realize, aplique, abra, abrir
  Deliver: commita, commitar, suba, subir
stop:
  Minor: o, os, um, uma, da, em, com, ao, eu, você, as, e, é
  Offer: (quer|deseja|gostaria) que (eu|), ^(quer|deseja|posso|devo|podemos|vamos|prossigo)
  Could: posso, se (quiser|preferir|desejar), se você quiser
  Ready: (pronto|pronta) para
  Confirm: faz sentido, está (correto|de acordo) ?, pode ser ?
  Open: ^(qual|quais|o que|como|onde)
  Decide: prefere, opção, opções, escolha
  Recommend: recomendo, recomendação, sugiro
  Courtesy: mais alguma (coisa|dúvida), algo mais
  Need: >-
    preciso (que|de|do|da|ver), você (precisa|precisará), não (consigo|tenho acesso), me (avise|avisa) quando,
    (cole|cola) (o|a|aqui), me (envie|manda|mande), depois que você
  Instruct: ^(rode|roda|execute|teste|testa|abra|reinicie|verifique|tente)
  Access: senha, credenciais, acesso, chave, permissão
  Wait: aguardando, em andamento, rodando em background, em execução
  Intend: vou, em seguida
  Remain: resta, restam, pendente, pendentes, próximo passo, próximos passos, faltam
  Pending: agora vou, ainda (falta|faltam), o próximo passo é
  Finished: pronto, feito, concluído, concluída, corrigido, sucesso, criado, implementado
