learn-description = De courtes leçons à jouer, des règles au calcul d’une fin de partie
learn-lesson = La leçon (par défaut : là où tu en étais)
learn-title = Leçon { $number } · { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Position { $number } sur { $positions }
learn-done = Leçons terminées : { $done } sur { $lessons }
learn-right = **Bravo !**
learn-wrong = Non, pas **{ $square }**.
learn-lesson-done = Cette leçon est terminée.
learn-all-done = C’était la dernière leçon : essaie maintenant l’IA au niveau Adaptatif, ou un problème.
menu-lessons = Une autre leçon…
button-lesson = Leçon : { $lesson }
button-next-lesson = Leçon suivante : { $lesson }
button-try-again = Réessayer

study-opponent = Coach
study-opponent-caption = Joue au mieux
study-caption-right = Bravo !
study-caption-wrong = Pas celui-là

punishment-reply = La meilleure réponse de { $colour } est **{ $square }**.
punishment-pass = { $colour } doit alors passer.
punishment-line = La meilleure suite : `{ $moves }`.
punishment-numbered = Les numéros sur les pions donnent l’ordre des coups
punishment-end = Le score final serait : Noir { $dark }, Blanc { $light }.

retry-title = Nouvel essai
retry-puzzle-title = Un problème tiré de ta partie
retry-move = Coup { $number } de la partie
retry-task = **Trouve pour { $colour } un meilleur coup** que { $played }, joué dans la partie.
retry-best = **{ $square }** est le meilleur coup !
retry-as-good = **{ $square }** est l’un des meilleurs coups !
retry-better =
    { $discs ->
        [one] **{ $square }** vaut mieux que le coup de la partie, mais coûte encore environ { $discs } pion au score final.
       *[other] **{ $square }** vaut mieux que le coup de la partie, mais coûte encore environ { $discs } pions au score final.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** coûte environ { $discs } pion au score final.
       *[other] **{ $square }** coûte environ { $discs } pions au score final.
    }
retry-answer = Le meilleur coup est **{ $square }**.
retry-key = Chaque nombre est l’avance que tu peux espérer à la fin, après ce coup et avec le meilleur jeu
button-show-best = Voir le meilleur coup
button-play-on = Jouer la suite
button-back-to-review = Retour au bilan
button-next-puzzle = Problème suivant
button-own-puzzle = Mes erreurs

progress-title = Ta progression
button-progress = Ma progression
progress-own-puzzles =
    { $count ->
        [0] Demande le bilan de tes parties, et tes erreurs deviendront des problèmes.
        [one] { $count } de tes erreurs t’attend sous forme de problème.
       *[other] { $count } de tes erreurs t’attendent sous forme de problèmes.
    }
progress-step = Niveau Adaptatif : { $step }
progress-accuracy = Précision par bilan, du plus ancien au plus récent : { $listed }
progress-rising =
    { $games ->
        [one] En hausse : { $now }, contre { $before } auparavant
       *[other] En hausse : { $now } sur les { $games } dernières parties, contre { $before } auparavant
    }
progress-falling =
    { $games ->
        [one] En baisse : { $now }, contre { $before } auparavant
       *[other] En baisse : { $now } sur les { $games } dernières parties, contre { $before } auparavant
    }
progress-steady = Stable à { $now }
progress-commonest =
    { $times ->
        [one] Erreur la plus fréquente : { $kind } ({ $times } fois)
       *[other] Erreur la plus fréquente : { $kind } ({ $times } fois)
    }

advice-goal = **Le but :** finir avec le plus de pions. Tu joues { $colour } : choisis une case cerclée pour encadrer et retourner des pions adverses.
advice-losses = Une mauvaise série ? Un changement peut aider.
advice-out-of-time = Ton temps s’est écoulé. Veux-tu une cadence plus lente ?
button-first-lesson = Première leçon
button-easier = Un adversaire plus facile
button-more-time = Plus de temps : { $clock }
