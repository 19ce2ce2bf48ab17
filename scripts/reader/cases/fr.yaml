offer:
  - stops:
      - "Les modèles sont prêts. Veux-tu que je passe aux vues ?"
      - "Les tests passent. Voulez-vous que je commite ?"
      - "La cause est le cache. Je peux le corriger si tu veux."
      - "Voilà le plan. Ça te va ?"
    keep-going: continue avec les autres fichiers
    yes: oui, et ajoute un test | ok corrige | ça marche, mais garde le flag | oui commite
    no: non, je m'en occupe demain | pas encore, je relis d'abord
    correction: non, fais les cinq | utilise plutôt une map
    other: pourquoi ce choix ?
question:
  - stops: ["Quelle option préfères-tu ?", "Tu veux du CSV ou du JSON ?"]
    answer: la deuxième | JSON
unfinished:
  - stops: ["Le schéma est en place. Je vais maintenant écrire les routes.", "Il reste la doc et les tests."]
    keep-going: alors termine le reste des fichiers
done:
  - stops: ["C'est fait, tous les tests passent.", "J'ai renommé la fonction."]
    correction: ça ne marche toujours pas | tu as oublié le changelog
    other: merci | maintenant ajoute la recherche | explique ce fichier
blocked:
  - stops: ["J'ai besoin de la clé API pour continuer."]
    answer: c'est fait
waiting:
  - stops: ["Le build tourne en arrière-plan, j'attends le résultat."]
    other: où en est-on ?
