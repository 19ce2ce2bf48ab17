reply:
  Minor: der, die, den, dem, ein, eine, einen, und, oder, mit, von, zu, auf, für, ist, ich, du, wir, aus, bei
  Filler: >-
    mal, einfach, dann, ruhig, jetzt$, endlich, halt$, doch, ^na gut, ^also dann, damit$, bis (zum ende|du fertig bist)
  Request: bitte, lass uns, (kannst|könntest) du, du kannst
  Thanks: danke, vielen dank, danke (dir|schön), dankeschön
  Praise: ^(super|prima|toll|klasse|perfekt|gut|top|schön), sehr (gut|schön), gute arbeit
  Okay: alles klar, in ordnung, verstanden
  Yes: ^(ja|jaa|jo|jep|jup|jawohl|jap|klar|genau|natürlich|sicher), ^j$, gerne, ^gern, auf jeden fall, na klar
  Agree: >-
    passt, (klingt|sieht) gut (aus|), einverstanden, gute idee, stimmt, ^richtig, (macht|ergibt) sinn,
    (deine|deiner) empfehlung, wie (vorgeschlagen|empfohlen), freigegeben
  Go: >-
    (mach|mache|tu) (das|es|so), machs, ^(mach|machen|los|umsetzen)$, mach mal, leg los, los gehts, auf gehts,
    so machen, machen wir (so|das), setz (es|das) um, fang an, bitte (machen|umsetzen)
  Retry: nochmal$, noch mal$, versuch es (nochmal|noch mal|erneut)
  Prod: >-
    weiter, weitermachen, (mach|mache|arbeite) (bitte|einfach|mal|) weiter, weiter (so|gehts|machen), fortfahren,
    (fahr|fahre) (bitte|) fort, fortsetzen, ^(nächster|nächste|nächstes) (schritt|aufgabe|punkt|)$,
    mach (es|das|) fertig, (mach|und) den rest, bring es zu ende,
    (warum|wieso) (hast du|hörst du) (aufgehört|auf|gestoppt|angehalten), (warum|wieso) stoppst du, nicht aufhören,
    hör nicht auf, ^(na|) und ?
  All: alles, beide, beides
  More: mach (mehr|alle|alles), nicht nur
  Refer: das, es, dies
  No: ^(nein|nee|nö)
  Decline: >-
    nicht jetzt,
    noch nicht, jetzt nicht, erstmal nicht, nicht nötig, lass (es|das|mal) (so|), später, lieber nicht,
    (mache|mach) ich (selbst|selber), ^(stopp|abbrechen|warte)$, mach nicht weiter, das reicht, brauchen wir nicht
  Not: nicht, kein, keine, keinen, nichts, ohne
  Contrast: aber, stattdessen, sondern, lieber, eigentlich, nur, jedoch
  Fault: >-
    fehler, fehlermeldung, falsch, kaputt, fehlt, fehlen, immer noch, noch immer, weiterhin,
    (funktioniert|geht|klappt|stimmt|passt) (so|noch|leider|) nicht, schlägt fehl, fehlgeschlagen, leider,
    sehe (ich|) (nichts|keine), zu (lang|groß|klein|viel)
  Blame: du hast, vergessen, ich (meinte|wollte|sagte), gefällt mir nicht
  Change: ändere, ändern, entferne, entfernen, ersetze, rückgängig, umbenennen, verschiebe, kürzer
  Should: soll, sollte, sollten, sollen, muss, müssen, ich (will|möchte|brauche), besser
  Doubt: bist du sicher, verstehe (ich|) nicht
  Hedge: ich (denke|glaube), vielleicht, eventuell
  Ask: >-
    ^(warum|wieso|weshalb|wie|wo|wann|welche|welcher|welches|wer|ist|sind|gibt es|hast du|haben wir|kann man|können wir)
  Explain: erkläre, erklär, zeig, zeige, prüfe, prüf, schau, analysiere
  Also: auch, außerdem, ^jetzt, ^nun, noch, zusätzlich, als nächstes, danach
  Choose: nimm, nehmen wir, variante, verwende, nutze
  First: (die|das|der|den) (erste|ersten)
  Second: (die|das|der|den) (zweite|zweiten)
  Third: (die|das|der|den) (dritte|dritten)
  Report: erledigt, ^fertig, (ich habe|habe|hab), hier ist, gemergt, eingeloggt
  Action: >-
    führ, mach, mache, füge, erstelle, schreibe, schreib, baue, bau, implementiere, behebe, fixe, aktualisiere, starte,
    teste, lösche, führe
  Deliver: committe, committen, pushe, pushen, mergen, deployen
stop:
  Minor: >-
    der, die, das, den, dem, ein, eine, einen, und, mit, von, zu, auf, für, ist, ich, du, wir, es, noch, jetzt, auch
  Offer: (soll|darf) ich, sollen wir, (möchtest|willst) du, (möchten|wollen) sie, sag (einfach|kurz|) bescheid
  Could: ich (kann|könnte), (kann|könnte) ich, wenn du (willst|möchtest|magst), bei bedarf, auf wunsch
  Ready: bereit (für|zum|zur)
  Confirm: passt (das|dir das), einverstanden, ist das (so|) (ok|richtig|in ordnung)
  Open: ^(welche|welcher|welches|welchen|wie|wo|wohin|was möchtest du|was soll|was meinst du)
  Or: oder
  Decide: bevorzugst, lieber, variante, optionen, entscheide, deine entscheidung
  Recommend: empfehle, empfohlen, empfehlung, ich würde
  Courtesy: (sonst|) noch (etwas|was), weitere fragen
  Need: >-
    du musst, musst du, ich (brauche|benötige), (brauche|benötige) ich, sobald du, bescheid wenn, keinen zugriff,
    schick mir
  Instruct: ^(bitte|führe|starte|öffne|teste|probier)
  Access: zugangsdaten, passwort, berechtigung, anmelden
  Wait: im hintergrund, läuft (noch|gerade), (ich|) warte (auf|noch), melde mich
  Intend: ich werde, als nächstes, jetzt (mache|schreibe|baue) ich, ich mache (jetzt|weiter)
  Remain: verbleibend, (nächster|nächste) (schritt|schritte), fehlt noch, fehlen noch, es bleiben
  Pending: noch offen, noch zu tun, als nächstes (werde|schreibe|mache|baue) ich, der nächste schritt ist
  Finished: fertig, erledigt, behoben, abgeschlossen, erfolgreich, aktualisiert, grün
