offer:
  - stops:
      - "Die Modelle sind fertig. Soll ich mit den Views weitermachen?"
      - "Alle Tests sind grün. Soll ich das committen?"
      - "Die Ursache ist der Cache. Möchtest du, dass ich das behebe?"
      - "Der Plan steht. Passt das so?"
      - "Wenn du willst, kann ich noch Tests ergänzen."
      - "Sag Bescheid, dann setze ich das um."
    keep-going: mach weiter mit den restlichen Dateien | weiter mit Phase 2
    yes: >-
      ja, und schreib Tests dazu | committen | ja bitte beheben | passt, aber behalte das Flag | gerne, danach pushen |
      ok, bitte umsetzen
    no: nein, das mache ich selbst | noch nicht, ich schaue es mir erst an
    correction: nein, mach alle fünf | das ist falsch, nimm lieber eine Map
    other: was heißt das genau? | zeig mir den Diff
question:
  - stops: ["Welche Variante bevorzugst du?", "Soll ich Postgres oder SQLite nehmen?", "Wie soll die Datei heißen?"]
    answer: die zweite | Postgres | nenn sie export.csv
unfinished:
  - stops: ["Das Schema steht. Als Nächstes schreibe ich die Endpunkte.", "Noch offen: Doku und Tests."]
    keep-going: dann mach doch den Rest fertig
done:
  - stops:
      [
        "Erledigt. Alle Tests laufen durch.",
        "Ich habe die Funktion umbenannt.",
        "Der Fehler lag im Pager und ist behoben. Sonst noch etwas?",
      ]
    correction: >-
      geht immer noch nicht | du hast das Changelog vergessen | der Button ist zu groß |
      die Liste sollte nach Datum sortiert sein
    other: danke | jetzt bau eine Suche ein | warum Redis? | bitte committen | erstelle einen PR
blocked:
  - stops:
      [
        "Ich habe keinen Zugriff. Bitte melde dich an und sag Bescheid, wenn es erledigt ist.",
        "Dafür brauche ich den API-Schlüssel.",
      ]
    answer: erledigt | habe ich eingetragen
waiting:
  - stops: ["Der Build läuft im Hintergrund. Ich melde mich, sobald er fertig ist."]
    other: wie ist der Stand?
