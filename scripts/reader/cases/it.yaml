offer:
  - stops:
      - "I modelli sono pronti. Vuoi che passi alle viste?"
      - "I test passano. Procedo con il commit?"
      - "La causa è la cache. Se vuoi, posso correggerla."
    keep-going: continua con gli altri file
    yes: sì, e aggiungi un test | fai il commit | va bene, ma tieni il flag
    no: no, ci penso io domani | non ancora, prima controllo
    correction: no, falli tutti e cinque | usa invece una mappa
    other: perché Redis?
question:
  - stops: ["Quale opzione preferisci?", "Lo vuoi in CSV oppure in JSON?"]
    answer: la seconda | JSON
unfinished:
  - stops: ["Lo schema è pronto. Ora passo alle rotte.", "Mancano ancora la documentazione e i test."]
    keep-going: vai avanti con quello che resta
done:
  - stops: ["Fatto, tutti i test passano.", "Ho rinominato la funzione."]
    correction: non funziona ancora | hai dimenticato il changelog
    other: grazie | ora aggiungi la ricerca
blocked:
  - stops: ["Ho bisogno della chiave API per continuare."]
    answer: fatto
waiting:
  - stops: ["La build è in corso in background, ti avviso quando finisce."]
    other: a che punto siamo?
