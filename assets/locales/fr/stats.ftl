stats-description = Victoires, défaites, cote, précision et progression
option-player = Le membre (par défaut : toi)
stats-of-a-bot = Les bots n’ont pas de résultats. Choisis plutôt un membre.
stats-title = Résultats au Reversi
stats-empty = Aucune partie n’a encore compté. Lances-en une avec `/reversi play`.
stats-against-members = Contre des membres
stats-against-level = Niveau { $level }
stats-streak = Série de victoires : { $streak } (record : { $best })
stats-best-win = Plus large victoire : { $own }–{ $other }
stats-ratings = Cote : **{ $here }** ici, **{ $global }** au global
stats-global-rating = Cote globale : **{ $global }**
stats-best-step = Record : { $step }
stats-learning = Progression
stats-puzzles = Problèmes
stats-solved =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
stats-trophies = 🏆 Trophées
stats-openings = Ouvertures les plus jouées
stats-opening = { $name } : { $tally }
