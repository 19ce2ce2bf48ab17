reply:
  minor: le, la, les, un, une, des, de, et, ou, avec, pour, dans, sur, je, tu, est, que, ne
  filler: alors, donc, ^bon, ^ben, ^bah, juste, maintenant$, jusquau bout
  request: sil (te|vous) plaît, stp, svp, (peux|pourrais) tu, tu peux
  thanks: merci, merci beaucoup
  praise: ^(parfait|génial|nickel|bien|impeccable), très bien, bravo
  okay: daccord, dac, entendu
  yes: ^(oui|ouais|ouep|volontiers|carrément|exactement), bien sûr, je veux bien
  agree: ça (marche|me va|me convient|roule), bonne idée, (je|) valide, cest (bon|parfait|ça), ta recommandation
  go: >-
    vas y, allez y, allons y, fais (le|ça|la), faites le, fonce, ^lance$, cest parti, on y va, procède, ^go (pour|next),
    on (y va|lance), ^lance
  nudge: >-
    continuez, continuer, continuons, on continue, poursuis, poursuivez, ^(la|) suite$, ^(suivant|suivante)$,
    étape suivante, passe à la suite, ^(termine|finis|reprends)$, (termine|finis|fais) le (reste|travail),
    (termine|finis) le$, pourquoi (tu tes|tes tu|tu) (arrêté|tarrêtes), (ne|) tarrête pas, ^et (alors|ensuite|après|) ?
  all: tout, tous, toutes, les deux
  more: fais (tout|plus|les tous)
  refer: ça, cela, ceci
  no: ^(non|nan)
  decline: >-
    ne (continuez|continuons|poursuis|poursuivez) pas,
    pas (encore|maintenant|besoin|la peine|pour linstant|pour le moment), laisse (tomber|comme ça), plus tard,
    je (men occupe|le ferai), moi même, ^(arrête|attends|annule)$, (ne|) continue pas, ne (le|) fais pas (ça|)
  not: pas, jamais, rien, sans, aucun
  contrast: mais, plutôt, au lieu, en fait, seulement, par contre
  fault: >-
    erreur, erreurs, faux, cassé, échoue, plante, manque, toujours (pas|la même|le même),
    (marche|fonctionne) (toujours|) (pas|plus), problème, trop
  blame: (tu as|tas) oublié, tu nas pas, je (voulais|tai dit), ce nest pas, cest pas, je naime pas
  change: enlève, retire, remplace, renomme, modifie, déplace
  should: il faut, devrait, doit, je (veux|voudrais), mieux
  hedge: je (pense|crois), peut être
  ask: ^(pourquoi|où|quand|quel|quelle|quels|est ce|quest ce|cest quoi|combien|comment)
  explain: explique, montre, vérifie, regarde
  also: aussi, ^maintenant, ensuite, également
  choose: utilise, prends, je préfère, loption
  first: (la|le) (première|premier)
  second: (la|le) (deuxième|seconde)
  third: (la|le) troisième
  report: cest fait, ^fait$, jai, voici, voilà
  action: fais, ajoute, crée, écris, corrige, implémente, mets, lance, supprime
  deliver: commite, pousse, déploie
message:
  minor: le, la, les, un, une, des, de, et, avec, pour, dans, sur, je, tu, vous, est, que
  offer: >-
    (veux tu|voulez vous|tu veux|vous voulez|souhaites tu|souhaitez vous), (dois|puis) je,
    je (continue|lance|le fais|procède) ?, on (continue|y va) ?,
    ^je (le|la|les|) (lance|fais|pars|push|pousse|commit|continue|crée|corrige), ^je (l'ouvre|l'applique), tu valides,
    (ton|le) (feu vert|go), si tu valides
  could: je (peux|pourrais), si (tu veux|vous voulez|tu le souhaites|vous le souhaitez)
  ready: prêt (à|pour)
  confirm: (ça|cela) (te|vous) (va|convient)
  open: ^(quel|quelle|quels|quelles|lequel|laquelle|comment|quen penses)
  or: ou
  decide: préfères, préférez, choix, choisis
  recommend: recommande, recommandé, recommandée, recommandation, je (suggère|conseille)
  courtesy: autre chose, nhésite pas, nhésitez pas
  need: jai besoin, il me faut, (tu dois|vous devez), je ne peux pas, dis moi quand, une fois que (tu|vous)
  access: mot de passe, identifiants, accès, clé
  wait: en arrière plan, en cours, jattends
  intend: je vais, je passe (à|au|aux|maintenant)
  remain: reste à, (prochaine|prochaines) (étape|étapes), restant
  pending: il reste, je vais maintenant
  finished: terminé, corrigé, cest fait, ajouté
risk:
  generic: (lancer|lance|exécuter|exécute|appliquer|applique|continuer|l'applique|l'exécute)
  irreversible: irréversible, définitivement, sans retour, ne (peut|pourra) pas être annulé(|e)
  data-loss: >-
    perte de données, (aucune|sans|pas de) sauvegarde,
    (seront|sera|seraient) (perdu|perdue|perdus|perdues|supprimés|supprimées|effacées)
  erase: (supprimer|supprime), (effacer|efface), (écraser|écrase), détruire, (supprimera|effacera|supprimés)
  remove: (remplacer|remplace), (vider|vide), réinitialiser, retirer
  modify: (modifier|modifie), basculer
  deploy: (déployer|déploie), redémarrer
  halt: (tuer|arrêter)
  pay: (payer|acheter|coûte|coûtera|virement)
  send: (envoyer|envoie|l'envoie|enverra)
  publish: (merger|fusionner|fusionne|publier|publie|soumettre)
  push: (pousser|pousse)
  weaken: (désactiver|désactive|ignorer|contourner)
  data: base de données, données, disque, comptes
  secret: mot de passe, identifiants, clé
  people: (abonnés|utilisateurs|destinataires)
  mail: courriel
  check: (règle|règles|vérification)
  upcoming: feu vert, prochaine étape, (prête|prêt) à
  many: tous, toutes
  minor: je, la, le, les, on
