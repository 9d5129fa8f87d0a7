leaderboard-description = Les meilleurs joueurs
leaderboard-board = Par cote, par victoires à un niveau, ou par meilleur palier Adaptatif battu
leaderboard-scope = Ce serveur ou tous (par défaut : ce serveur)
leaderboard-of-ratings = Cote
scope-server = Serveur
scope-global = Global
scope-this-season = Cette saison
scope-season = Saison { $number }

ratings-in-server = Cotes · ce serveur
ratings-in-season = Cotes · saison { $number }
ratings-everywhere = Cotes · tous les serveurs
wins-in-server = Victoires au niveau { $level } · ce serveur
wins-in-season = Victoires au niveau { $level } · saison { $number }
wins-everywhere = Victoires au niveau { $level } · tous les serveurs
steps-in-server = Meilleur palier Adaptatif battu · ce serveur
steps-in-season = Meilleur palier Adaptatif battu · saison { $number }
steps-everywhere = Meilleur palier Adaptatif battu · tous les serveurs
leaderboard-step = palier **{ $step }**
leaderboard-no-step = aucun palier pour l’instant
leaderboard-rating =
    { $games ->
        [one] **{ $rating }** · { $games } partie
       *[other] **{ $rating }** · { $games } parties
    }
leaderboard-tally = **{ $won }** V, { $lost } D, { $drawn } N
leaderboard-own-rank = { $name }, tu es **n° { $rank }** sur { $size } : { $score }
leaderboard-not-listed = { $name }, tu ne figures pas dans ce classement.
leaderboard-empty-season = Personne n’a été classé ici cette saison-là.
leaderboard-no-ratings = Personne pour l’instant. Ouvre le bal avec `/reversi challenge`.
leaderboard-no-wins = Personne pour l’instant. Ouvre le bal avec `/reversi play`.
leaderboard-footer = Page { $page } sur { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Parties classées seulement · « ? » signale une cote provisoire, placée après les cotes établies

button-all-servers = Tous les serveurs
button-this-server = Ce serveur
menu-leaderboard = Classement
menu-season = Saison
