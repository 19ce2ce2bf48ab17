offer:
  - stops:
      - "Os modelos estão prontos. Quer que eu siga com as views?"
      - "Os testes passaram. Posso fazer o commit?"
      - "A causa é o cache. Se quiser, posso corrigir."
      - "Esse é o plano. Deseja que eu implemente?"
    keep-going: continue com os outros arquivos | pode continuar com a próxima task
    yes: >-
      sim, e adicione um teste | pode fazer o commit | pode corrigir, mas mantenha a flag | implemente |
      sim por favor, depois abra o PR
    no: não, eu mesmo faço depois | agora não, vou revisar primeiro | não precisa, já resolvi
    correction: não, faça os cinco | na verdade use um map
    other: por que Redis?
question:
  - stops: ["Qual opção você prefere?", "Prefere CSV ou JSON?"]
    answer: a segunda | JSON
unfinished:
  - stops: ["O schema está pronto. Agora vou escrever as rotas.", "Ainda faltam a documentação e os testes."]
    keep-going: então termine o que falta
done:
  - stops: ["Pronto, todos os testes passam.", "Renomeei a função."]
    correction: ainda não funciona | você esqueceu o changelog
    other: obrigado | agora adicione a busca | no arquivo de rotas, crie um endpoint novo
blocked:
  - stops: ["Preciso da chave da API para continuar."]
    answer: pronto, já fiz
waiting:
  - stops: ["O build está rodando em background. Aguardando o resultado."]
    other: como está?
