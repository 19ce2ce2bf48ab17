reply:
  Minor: le, la, les, un, une, des, de, et, ou, avec, pour, dans, sur, je, tu, est, que, ne
  Filler: alors, donc, ^bon, ^ben, ^bah, juste, maintenant$, jusquau bout
  Request: sil (te|vous) plaît, stp, svp, (peux|pourrais) tu, tu peux
  Thanks: merci, merci beaucoup
  Praise: ^(parfait|génial|nickel|bien|impeccable), très bien, bravo
  Okay: daccord, dac, entendu
  Yes: ^(oui|ouais|ouep|volontiers|carrément|exactement), bien sûr, je veux bien
  Agree: ça (marche|me va|me convient|roule), bonne idée, (je|) valide, cest (bon|parfait|ça), ta recommandation
  Go: vas y, allez y, allons y, fais (le|ça|la), faites le, fonce, ^lance$, cest parti, on y va, procède
  Prod: >-
    continuez, continuer, continuons, on continue, poursuis, poursuivez, ^(la|) suite$, ^(suivant|suivante)$,
    étape suivante, passe à la suite, ^(termine|finis|reprends)$, (termine|finis|fais) le (reste|travail),
    (termine|finis) le$, pourquoi (tu tes|tes tu|tu) (arrêté|tarrêtes), (ne|) tarrête pas, ^et (alors|ensuite|après|) ?
  All: tout, tous, toutes, les deux
  More: fais (tout|plus|les tous)
  Refer: ça, cela, ceci
  No: ^(non|nan)
  Decline: >-
    ne (continuez|continuons|poursuis|poursuivez) pas,
    pas (encore|maintenant|besoin|la peine|pour linstant|pour le moment), laisse (tomber|comme ça), plus tard,
    je (men occupe|le ferai), moi même, ^(arrête|attends|annule)$, (ne|) continue pas, ne (le|) fais pas (ça|)
  Not: pas, jamais, rien, sans, aucun
  Contrast: mais, plutôt, au lieu, en fait, seulement, par contre
  Fault: >-
    erreur, erreurs, faux, cassé, échoue, plante, manque, toujours (pas|la même|le même),
    (marche|fonctionne) (toujours|) (pas|plus), problème, trop
  Blame: (tu as|tas) oublié, tu nas pas, je (voulais|tai dit), ce nest pas, cest pas, je naime pas
  Change: enlève, retire, remplace, renomme, modifie, déplace
  Should: il faut, devrait, doit, je (veux|voudrais), mieux
  Hedge: je (pense|crois), peut être
  Ask: ^(pourquoi|où|quand|quel|quelle|quels|est ce|quest ce|cest quoi|combien|comment)
  Explain: explique, montre, vérifie, regarde
  Also: aussi, ^maintenant, ensuite, également
  Choose: utilise, prends, je préfère, loption
  First: (la|le) (première|premier)
  Second: (la|le) (deuxième|seconde)
  Third: (la|le) troisième
  Report: cest fait, ^fait$, jai, voici, voilà
  Action: fais, ajoute, crée, écris, corrige, implémente, mets, lance, supprime
  Deliver: commite, pousse, déploie
stop:
  Minor: le, la, les, un, une, des, de, et, avec, pour, dans, sur, je, tu, vous, est, que
  Offer: >-
    (veux tu|voulez vous|tu veux|vous voulez|souhaites tu|souhaitez vous), (dois|puis) je,
    je (continue|lance|le fais|procède) ?, on (continue|y va) ?
  Could: je (peux|pourrais), si (tu veux|vous voulez|tu le souhaites|vous le souhaitez)
  Ready: prêt (à|pour)
  Confirm: (ça|cela) (te|vous) (va|convient)
  Open: ^(quel|quelle|quels|quelles|lequel|laquelle|comment|quen penses)
  Or: ou
  Decide: préfères, préférez, choix, choisis
  Recommend: recommande, recommandé, recommandée, recommandation, je (suggère|conseille)
  Courtesy: autre chose, nhésite pas, nhésitez pas
  Need: jai besoin, il me faut, (tu dois|vous devez), je ne peux pas, dis moi quand, une fois que (tu|vous)
  Access: mot de passe, identifiants, accès, clé
  Wait: en arrière plan, en cours, jattends
  Intend: je vais, je passe (à|au|aux|maintenant)
  Remain: reste à, (prochaine|prochaines) (étape|étapes), restant
  Pending: il reste, je vais maintenant
  Finished: terminé, corrigé, cest fait, ajouté
