reply:
  minor: il, gli, di, che, per, nel, della, è
  filler: allora, pure, quindi, ora$, fino alla fine
  request: per (favore|piacere), puoi, potresti
  thanks: grazie, grazie mille
  praise: ^(perfetto|ottimo|bene|benissimo), ottimo lavoro
  okay: va bene, daccordo, capito
  yes: ^sì, ^(certamente|esatto|volentieri), certo che sì
  agree: mi (sembra|pare) (giusto|buono|ok), buona idea, approvato, confermo, ha senso
  go: ^fallo$, fallo pure, procedi, procediamo, ^dai$, facciamolo, vai pure, fai pure
  nudge: >-
    (vai|andiamo) avanti, ^avanti, prosegui, continuiamo, ^(prossimo|prossima) (passo|)$, ^(finisci|riprendi)$,
    finiscilo, (finisci|fai|completa) il (resto|lavoro), perché ti sei fermato, non (fermarti|ti fermare),
    ^e (poi|quindi|allora) ?
  all: tutto, tutti, tutte, entrambi, entrambe
  more: fai (di più|tutto|tutti), falli tutti
  refer: questo, quello
  decline: >-
    non (ancora|ora|adesso|serve|importa), per ora no, no grazie, lascia (stare|perdere|così), più tardi,
    (lo faccio|ci penso) io, ^(fermati|aspetta|annulla|basta)$, non (continuare|farlo|procedere)
  not: non, mai, niente, senza, nessun
  contrast: ma, però, invece, piuttosto, in realtà
  fault: errore, errori, sbagliato, fallisce, manca, mancano, non (funziona|va|vedo|compila), ancora, continua a, troppo
  blame: hai dimenticato, non hai, intendevo, non mi piace, non è (quello|così)
  change: togli, rimuovi, sostituisci, rinomina, sposta, modifica
  should: dovrebbe, bisogna, voglio, vorrei, meglio
  hedge: penso, credo, forse
  ask: ^(perché|cosa|che cosa|dove|quale|quali|come mai|come funziona)
  explain: spiega, spiegami, mostrami, controlla, guarda
  also: anche, ^(ora|adesso), inoltre, poi
  choose: opzione, lopzione, preferisco, scelgo
  first: la prima, il primo
  second: la seconda, il secondo
  third: la terza, il terzo
  report: ^fatto, ho (fatto|aggiunto|eseguito|messo), ecco
  action: fai, aggiungi, scrivi, correggi, sistema, aggiorna, esegui, cancella
  deliver: committa, pusha
message:
  minor: il, gli, di, che, per, nel, della
  offer: (vuoi|volete|desideri) che, ^(vuoi|proseguo|procediamo|lo faccio)
  could: se (vuoi|preferisci)
  ready: pronto per
  confirm: ti (va bene|torna), va bene ?
  open: ^(quale|quali|cosa|che cosa|dove), come (vuoi|preferisci)
  or: oppure, o (preferisci|vuoi)
  decide: preferisci, opzione, opzioni, scegli
  recommend: consiglio, consigliato, consigliata, raccomando, suggerisco
  courtesy: (serve|qualcos) altro, qualcosaltro
  need: ho bisogno, mi serve, devi, non (posso|riesco), fammi sapere quando
  access: credenziali, chiave
  wait: in background, in attesa, in corso, ti avviso
  intend: (ora|adesso) (passo|procedo|scrivo), procederò
  remain: rimane, rimangono, restano, prossimo passo, prossimi passi, manca, mancano
  finished: fatto, completato, corretto, aggiunto
risk:
  generic: (eseguo|esegua|eseguire|applico|applichi|proceda|procedere)
  irreversible: irreversibile, non (si può|può essere) (annullare|annullata|annullato)
  data-loss: perdita di dati, (senza|nessun) backup, andranno (persi|perse)
  erase: (cancellare|cancella|cancelli|cancello), (eliminare|elimini), (sovrascrivere|sovrascrive)
  remove: (sostituisce|svuota|svuotare|rimuovere)
  pay: (pagare|acquistare|costa|costerà)
  send: (inviare|invia|invii|invio)
  publish: (pubblicare|pubblichi|pubblico)
  weaken: (disattivare|disabilitare|disabiliti|saltare)
  data: (dati|tabella)
  live: produzione
  secret: credenziali
  people: (clienti|utenti|iscritti)
  many: tutti, tutte
