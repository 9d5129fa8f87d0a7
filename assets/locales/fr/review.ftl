review-description = Voir où une partie a basculé (par défaut : ta dernière)
review-game = Une de tes parties terminées ; ou, dans un fichier, un numéro ou un nom de joueur
review-transcript = Une partie jouée ailleurs : coups, PGN, GGF, SGF ou lien contenant les coups
review-file = Un fichier d’une ou plusieurs parties, 10 Mo au plus

review-several-options = Indique `transcript` ou `file`, mais pas les deux.
review-none-finished = Tu n’as pas encore de partie terminée. Joues-en une, ou utilise `transcript` ou `file`.
review-not-among-latest = Ce n’est pas une de tes dernières parties. Choisis `game` dans la liste, ou ouvre-la dans `/reversi history`.

review-progress =
    { $ahead ->
        [0] Bilan en cours…
        [one] En attente, avec { $ahead } bilan avant le tien…
       *[other] En attente, avec { $ahead } bilans avant le tien…
    }
review-title =
    { $moves ->
        [one] **Bilan** sur { $moves } coup
       *[other] **Bilan** sur { $moves } coups
    }
review-title-unfinished = { review-title }, partie inachevée
review-accuracy = précision { $accuracy }/100
review-your-costliest = **Tes coups les plus coûteux**
review-none-of-yours-costly = Aucun de tes coups n’a coûté cher.
review-costliest = **Les coups les plus coûteux**
review-none-costly = Aucun coup n’a coûté cher.
review-costly-move = Coup { $number } : { $verdict }
review-well-played = Bien joué : ton **{ $played }** au coup { $number }.
review-cost-key = Le coût n’est pas le nombre de pions retournés : c’est ce que le score final y perd, si les deux camps jouent ensuite au mieux.
review-exact-from = { review-cost-key } Il est exact à partir du coup { $number }, et estimé avant.
review-all-estimates = { review-cost-key } Tous les coûts sont des estimations du moteur.
review-book-until = Jusqu’au coup { $number }, les scores viennent de la bibliothèque d’ouvertures.
button-costly-move = N° { $rank } · Coup { $number }
button-good-move = 👍 Coup { $number }
button-next-mistake = Erreur suivante
button-other-mistake = Erreur adverse
button-step-through = Coup par coup
button-own-side = Je jouais { $colour }
button-neither-side = Je ne jouais pas

graph-dark-leads = Noir mène
graph-light-leads = Blanc mène
graph-exact = exact ›
graph-discs = pions
graph-move = coup
graph-alt = Graphique de l’avance de Noir en pions au fil de la partie. { $leads }
graph-alt-lead = { $lead } au coup { $number }

review-move = Coup { $number } sur { $total } : { $comment }
review-moves-stop = Les coups s’arrêtent ici.
review-end = Fin de la partie : Noir { $dark }, Blanc { $light }.
review-exact-key = Chaque nombre est l’avance finale exacte de { $colour }. { review-colours-key }
review-estimated-key = Chaque nombre est l’avance finale estimée de { $colour }. { review-colours-key }
review-book-key = Chaque nombre est l’avance finale de { $colour } selon la bibliothèque d’ouvertures. { review-colours-key }
review-colours-key = La case dorée est le meilleur coup ; une case blanche, le coup joué.
review-punishment-key = L’othellier montre la meilleure suite après ce coup, que la partie n’a pas forcément suivie
button-summary = Résumé

review-your-move = Ton coup **{ $played }**
review-their-move = Le coup **{ $played }** de { $colour }
review-set-opening = { $subject } fait partie de l’ouverture imposée.
review-hinted = { $subject } vient d’un indice.
review-only-move = { $subject } est le seul possible.
review-best = { $subject } est le meilleur.
review-as-good = { $subject } est l’un des meilleurs.
review-exact-cost =
    { $discs ->
        [one] { $subject } coûte exactement { $discs } pion au score final.
       *[other] { $subject } coûte exactement { $discs } pions au score final.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } coûte environ { $discs } pion au score final.
       *[other] { $subject } coûte environ { $discs } pions au score final.
    }
review-better = Plutôt que { $played }, il valait mieux jouer **{ $better }**.
