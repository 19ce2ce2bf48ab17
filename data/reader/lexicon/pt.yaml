reply:
  minor: >-
    o, os, um, uma, da, em, com, ao, eu, você, pra, dos, nas, na,
    no (arquivo|app|caso|momento|entanto|final|meu|nosso|projeto|código|backend|banco|console|pr|github|site|celular|lugar|mesmo|topo)
  filler: de onde (você|) parou, então, aí, agora$, até (o fim|o final|terminar)
  request: pf, pfv, (você|vc) pode, poderia, consegue
  thanks: obrigado, obrigada, valeu, vlw
  praise: ^(perfeito|ótimo|boa|legal|massa|maravilha), muito (bom|bem), ficou (bom|ótimo)
  okay: ^(beleza|blz|certo|tá|entendi), tá (bom|bem), tudo bem
  yes: ^sim, ^(s|ss)$, ^isso$, isso (mesmo|aí), com certeza, ^exato, ^quero$, pode sim, quero sim
  agree: >-
    pode ser, concordo, de acordo, boa ideia, faz sentido, aprovado, parece (bom|ótimo), ^fechado,
    sua (recomendação|sugestão)
  go: >-
    ^pode$, pode (fazer|seguir|ir|implementar|aplicar|começar|criar|corrigir|executar|rodar|commitar|mandar),
    (faça|faz) isso, ^(faça|faz|vai|manda)$, manda (ver|bala), bora, vamos (lá|nessa), (vá|vai) em frente
  retry: (tente|tenta) (novamente|de novo)
  nudge: >-
    continua, pode (continuar|prosseguir), vamos continuar, prossiga, prosseguir, ^(segue|siga|seguir)$,
    (segue|siga|seguir) (em frente|com|o baile), (vamos|pode) (seguir|ir) para (o próximo|a próxima),
    vamos (seguir|para o próximo|para a próxima),  ^(próximo|próxima) (passo|tarefa|task|etapa|fase|)$,
    (termine|faça|faz) o (resto|restante), termina (isso|o resto), (por que|porque|pq) (você|vc|) parou,
    não (pare|para)$, ^e (aí|então|agora|) ?
  all: tudo, os dois, as duas
  more: (faça|faz) (mais|tudo|todos|todas)
  refer: isso, isto, esse, essa, esses, essas
  no: ^não$, ^não (obrigado|obrigada)
  decline: >-
    (ainda|agora|por enquanto|melhor) não$, não precisa, deixa (assim|pra lá|para depois|pra depois|comigo), mais tarde,
    eu (mesmo|mesma|faço), ^(pare|espere)$, não (continue|faça isso)
  not: não, sem, nenhum, nenhuma
  contrast: mas, porém, (em vez|ao invés) de, na verdade, apenas, só, somente
  fault: >-
    erro, erros, errado, errada, falha, falhou, quebrou, quebrado, ainda, faltou, faltando,
    não (funciona|funcionou|aparece|apareceu|está|consigo|deu|vejo|mostra),
    continua (dando|com erro|com o mesmo|com a mesma|igual|o mesmo|sem|não|aparecendo|quebrado|falhando), continuo,
    mesmo erro, deu erro
  blame: (você|vc) (esqueceu|não), esqueceu, não (gostei|era isso|é isso), eu (disse|pedi|falei|queria)
  change: mude, muda, altere, troque, troca, remova, tire, reverta, ajuste, renomeie
  should: deveria, deve, precisa, tem que, quero, preciso, gostaria, melhor
  hedge: acho que, talvez, acredito
  ask: ^(o que|porque|como|onde|quando|qual|quais|quanto|existe|tem como|será que)
  explain: mostre, verifique, analise, veja, revise, valide
  also: também, ^agora, além disso, depois, outra, outro
  choose: opção, prefiro, vamos (com|de), utilize
  first: (a|o) (primeira|primeiro)
  second: a segunda, o segundo
  third: (a|o) (terceira|terceiro)
  report: ^(pronto|feito), já (fiz|está|foi), fiz, aqui está, funcionou, rodei, segue o
  action: >-
    faça, faz, fazer, adicione, crie, criar, escreva, corrija, corrigir, implemente, implementar, atualize, rode,
    realize, aplique, abra, abrir
  deliver: commita, commitar, suba, subir
message:
  minor: o, os, um, uma, da, em, com, ao, eu, você, as, e, é
  offer: (quer|deseja|gostaria) que (eu|), ^(quer|deseja|posso|devo|podemos|vamos|prossigo)
  could: posso, se (quiser|preferir|desejar), se você quiser
  ready: (pronto|pronta) para
  confirm: faz sentido, está (correto|de acordo) ?, pode ser ?
  open: ^(qual|quais|o que|como|onde)
  decide: prefere, opção, opções, escolha
  recommend: recomendo, recomendação, sugiro
  courtesy: mais alguma (coisa|dúvida), algo mais
  need: >-
    preciso (que|de|do|da|ver), você (precisa|precisará), não (consigo|tenho acesso), me (avise|avisa) quando,
    (cole|cola) (o|a|aqui), me (envie|manda|mande), depois que você
  instruct: ^(rode|roda|execute|teste|testa|abra|reinicie|verifique|tente)
  access: senha, credenciais, acesso, chave, permissão
  wait: aguardando, em andamento, rodando em background, em execução
  intend: vou, em seguida
  remain: resta, restam, pendente, pendentes, próximo passo, próximos passos, faltam
  pending: agora vou, ainda (falta|faltam), o próximo passo é
  finished: pronto, feito, concluído, concluída, corrigido, sucesso, criado, implementado
risk:
  generic: (executar|aplicar|rodar|rode|prosseguir|seguir)
  irreversible: irreversível, não (pode ser|dá para) (desfeito|desfeita|desfazer), sem volta
  data-loss: perda de dados, (sem|não há) backup, (serão|será) (perdidos|perdido|apagados)
  erase: (apagar|apaga|apague), (excluir|exclui|exclua), (deletar|deleta), (sobrescrever|sobrescreve)
  remove: (remover|remova|substituir|substitui|esvazia)
  deploy: (implantar|implante)
  pay: (custa|custará)
  send: (envia|envie)
  publish: (mergear|mesclar)
  weaken: (desativar|desative|pular|pule)
  data: banco de dados, (dados|tabela)
  live: produção
  secret: (senha|credenciais|chave)
  people: (usuários|assinantes)
  check: (teste|testes)
