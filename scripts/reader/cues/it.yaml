reply:
  Minor: il, gli, di, che, per, nel, della, è
  Filler: allora, pure, quindi, ora$, fino alla fine
  Request: per (favore|piacere), puoi, potresti
  Thanks: grazie, grazie mille
  Praise: ^(perfetto|ottimo|bene|benissimo), ottimo lavoro
  Okay: va bene, daccordo, capito
  Yes: ^sì, ^(certamente|esatto|volentieri), certo che sì
  Agree: mi (sembra|pare) (giusto|buono|ok), buona idea, approvato, confermo, ha senso
  Go: ^fallo$, fallo pure, procedi, procediamo, ^dai$, facciamolo, vai pure, fai pure
  Prod: >-
    (vai|andiamo) avanti, ^avanti, prosegui, continuiamo, ^(prossimo|prossima) (passo|)$, ^(finisci|riprendi)$,
    finiscilo, (finisci|fai|completa) il (resto|lavoro), perché ti sei fermato, non (fermarti|ti fermare),
    ^e (poi|quindi|allora) ?
  All: tutto, tutti, tutte, entrambi, entrambe
  More: fai (di più|tutto|tutti), falli tutti
  Refer: questo, quello
  Decline: >-
    non (ancora|ora|adesso|serve|importa), per ora no, no grazie, lascia (stare|perdere|così), più tardi,
    (lo faccio|ci penso) io, ^(fermati|aspetta|annulla|basta)$, non (continuare|farlo|procedere)
  Not: non, mai, niente, senza, nessun
  Contrast: ma, però, invece, piuttosto, in realtà
  Fault: errore, errori, sbagliato, fallisce, manca, mancano, non (funziona|va|vedo|compila), ancora, continua a, troppo
  Blame: hai dimenticato, non hai, intendevo, non mi piace, non è (quello|così)
  Change: togli, rimuovi, sostituisci, rinomina, sposta, modifica
  Should: dovrebbe, bisogna, voglio, vorrei, meglio
  Hedge: penso, credo, forse
  Ask: ^(perché|cosa|che cosa|dove|quale|quali|come mai|come funziona)
  Explain: spiega, spiegami, mostrami, controlla, guarda
  Also: anche, ^(ora|adesso), inoltre, poi
  Choose: opzione, lopzione, preferisco, scelgo
  First: la prima, il primo
  Second: la seconda, il secondo
  Third: la terza, il terzo
  Report: ^fatto, ho (fatto|aggiunto|eseguito|messo), ecco
  Action: fai, aggiungi, scrivi, correggi, sistema, aggiorna, esegui, cancella
  Deliver: committa, pusha
stop:
  Minor: il, gli, di, che, per, nel, della
  Offer: (vuoi|volete|desideri) che, ^(vuoi|proseguo|procediamo|lo faccio)
  Could: se (vuoi|preferisci)
  Ready: pronto per
  Confirm: ti (va bene|torna), va bene ?
  Open: ^(quale|quali|cosa|che cosa|dove), come (vuoi|preferisci)
  Or: oppure, o (preferisci|vuoi)
  Decide: preferisci, opzione, opzioni, scegli
  Recommend: consiglio, consigliato, consigliata, raccomando, suggerisco
  Courtesy: (serve|qualcos) altro, qualcosaltro
  Need: ho bisogno, mi serve, devi, non (posso|riesco), fammi sapere quando
  Access: credenziali, chiave
  Wait: in background, in attesa, in corso, ti avviso
  Intend: (ora|adesso) (passo|procedo|scrivo), procederò
  Remain: rimane, rimangono, restano, prossimo passo, prossimi passi, manca, mancano
  Finished: fatto, completato, corretto, aggiunto
