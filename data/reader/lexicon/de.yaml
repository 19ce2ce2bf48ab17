reply:
  minor: der, die, den, dem, ein, eine, einen, und, oder, mit, von, zu, auf, für, ist, ich, du, wir, aus, bei
  filler: >-
    mal, einfach, dann, ruhig, jetzt$, endlich, halt$, doch, ^na gut, ^also dann, damit$, bis (zum ende|du fertig bist)
  request: bitte, lass uns, (kannst|könntest) du, du kannst
  thanks: danke, vielen dank, danke (dir|schön), dankeschön
  praise: ^(super|prima|toll|klasse|perfekt|gut|top|schön), sehr (gut|schön), gute arbeit
  okay: alles klar, in ordnung, verstanden
  yes: ^(ja|jaa|jo|jep|jup|jawohl|jap|klar|genau|natürlich|sicher), ^j$, gerne, ^gern, auf jeden fall, na klar
  agree: >-
    passt, (klingt|sieht) gut (aus|), einverstanden, gute idee, stimmt, ^richtig, (macht|ergibt) sinn,
    (deine|deiner) empfehlung, wie (vorgeschlagen|empfohlen), freigegeben
  go: >-
    (mach|mache|tu) (das|es|so), machs, ^(mach|machen|los|umsetzen)$, mach mal, leg los, los gehts, auf gehts,
    so machen, machen wir (so|das), setz (es|das) um, fang an, bitte (machen|umsetzen)
  retry: nochmal$, noch mal$, versuch es (nochmal|noch mal|erneut)
  nudge: >-
    weiter, weitermachen, (mach|mache|arbeite) (bitte|einfach|mal|) weiter, weiter (so|gehts|machen), fortfahren,
    (fahr|fahre) (bitte|) fort, fortsetzen, ^(nächster|nächste|nächstes) (schritt|aufgabe|punkt|)$,
    mach (es|das|) fertig, (mach|und) den rest, bring es zu ende,
    (warum|wieso) (hast du|hörst du) (aufgehört|auf|gestoppt|angehalten), (warum|wieso) stoppst du, nicht aufhören,
    hör nicht auf, ^(na|) und ?
  all: alles, beide, beides
  more: mach (mehr|alle|alles), nicht nur
  refer: das, es, dies
  no: ^(nein|nee|nö)
  decline: >-
    nicht jetzt, noch nicht, jetzt nicht, erstmal nicht, nicht nötig, lass (es|das|mal) (so|), später, lieber nicht,
    (mache|mach) ich (selbst|selber), ^(stopp|abbrechen|warte)$, mach nicht weiter, das reicht, brauchen wir nicht
  not: nicht, kein, keine, keinen, nichts, ohne
  contrast: aber, stattdessen, sondern, lieber, eigentlich, nur, jedoch
  fault: >-
    fehler, fehlermeldung, falsch, kaputt, fehlt, fehlen, immer noch, noch immer, weiterhin,
    (funktioniert|geht|klappt|stimmt|passt) (so|noch|leider|) nicht, schlägt fehl, fehlgeschlagen, leider,
    sehe (ich|) (nichts|keine), zu (lang|groß|klein|viel)
  blame: du hast, vergessen, ich (meinte|wollte|sagte), gefällt mir nicht
  change: ändere, ändern, entferne, entfernen, ersetze, rückgängig, umbenennen, verschiebe, kürzer
  should: soll, sollte, sollten, sollen, muss, müssen, ich (will|möchte|brauche), besser
  doubt: bist du sicher, verstehe (ich|) nicht
  hedge: ich (denke|glaube), vielleicht, eventuell
  ask: >-
    ^(warum|wieso|weshalb|wie|wo|wann|welche|welcher|welches|wer|ist|sind|gibt es|hast du|haben wir|kann man|können wir)
  explain: erkläre, erklär, zeig, zeige, prüfe, prüf, schau, analysiere
  also: auch, außerdem, ^jetzt, ^nun, noch, zusätzlich, als nächstes, danach
  choose: nimm, nehmen wir, variante, verwende, nutze
  first: (die|das|der|den) (erste|ersten)
  second: (die|das|der|den) (zweite|zweiten)
  third: (die|das|der|den) (dritte|dritten)
  report: erledigt, ^fertig, (ich habe|habe|hab), hier ist, gemergt, eingeloggt
  action: >-
    führ, mach, mache, füge, erstelle, schreibe, schreib, baue, bau, implementiere, behebe, fixe, aktualisiere, starte,
    teste, lösche, führe
  deliver: committe, committen, pushe, pushen, mergen, deployen
message:
  minor: >-
    der, die, das, den, dem, ein, eine, einen, und, mit, von, zu, auf, für, ist, ich, du, wir, es, noch, jetzt, auch
  offer: (soll|darf) ich, sollen wir, (möchtest|willst) du, (möchten|wollen) sie, sag (einfach|kurz|) bescheid
  could: ich (kann|könnte), (kann|könnte) ich, wenn du (willst|möchtest|magst), bei bedarf, auf wunsch
  ready: bereit (für|zum|zur)
  confirm: passt (das|dir das), einverstanden, ist das (so|) (ok|richtig|in ordnung)
  open: ^(welche|welcher|welches|welchen|wie|wo|wohin|was möchtest du|was soll|was meinst du)
  or: oder
  decide: bevorzugst, lieber, variante, optionen, entscheide, deine entscheidung
  recommend: empfehle, empfohlen, empfehlung, ich würde
  courtesy: (sonst|) noch (etwas|was), weitere fragen
  need: >-
    du musst, musst du, ich (brauche|benötige), (brauche|benötige) ich, sobald du, bescheid wenn, keinen zugriff,
    schick mir
  instruct: ^(bitte|führe|starte|öffne|teste|probier)
  access: zugangsdaten, passwort, berechtigung, anmelden
  wait: im hintergrund, läuft (noch|gerade), (ich|) warte (auf|noch), melde mich
  intend: ich werde, als nächstes, jetzt (mache|schreibe|baue) ich, ich mache (jetzt|weiter)
  remain: verbleibend, (nächster|nächste) (schritt|schritte), fehlt noch, fehlen noch, es bleiben
  pending: noch offen, noch zu tun, als nächstes (werde|schreibe|mache|baue) ich, der nächste schritt ist
  finished: fertig, erledigt, behoben, abgeschlossen, erfolgreich, aktualisiert, grün
risk:
  finished: gelöscht, entfernt, veröffentlicht, gesendet
  generic: anwenden, ausführen, fortfahren, weitermachen, starten, loslegen, ihn, sie
  irreversible: unwiderruflich, endgültig, unumkehrbar, nicht (mehr|) rückgängig, nicht wiederherstellbar
  data-loss: >-
    datenverlust, (kein|ohne) backup, keine sicherung, (geht|gehen|gingen|sind|wären) (dabei|dann|) verloren, verloren$
  outage: ausfall, ausfallzeit
  erase: (löschen|lösche|löscht), (überschreiben|überschreibt), verwerfen
  remove: (entfernen|entfernt die), (ersetzen|ersetzt), (leeren|leert|leere), zurücksetzen
  modify: (ändern|ändert), umstellen, aktualisieren, einspielen, rotieren
  deploy: (deployen|ausrollen), neu starten
  halt: (beenden|stoppen|abschießen)
  pay: (bezahlen|kaufen|buchen|überweisen|bestellen|kostet)
  send: (senden|sendet|schicken|schickt|verschickt|geht an)
  publish: (mergen|veröffentlichen|einreichen|abschicken|verschicken|versenden|unterschreiben)
  push: pushen
  weaken: (überspringen|deaktivieren|abschalten|umgehen)
  data: >-
    (datenbank|kundendatenbank|produktionsdatenbank|tabelle|daten|kundendaten|datensätze|festplatte),
    (bestellungen|einträge|konten|dateien)
  live: (produktion|produktiv|produktivsystem|instanz)
  payment: euro
  secret: (passwort|zugangsdaten|schlüssel|berechtigungen)
  people: (kunden|abonnenten|nutzer|empfänger)
  check: prüfung
  many: alle, allen, sämtliche
