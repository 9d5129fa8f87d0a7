reversi-description = Jouer au Reversi (Othello)
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-first = Début
button-previous = Précédent
button-next = Suivant
button-last = Fin
paging-number = Page { $page } sur { $pages }
dismissed = Rien n’a changé.

colour-dark = Noir
colour-light = Blanc
colour-alternate = En alternance
colour-random = Au hasard

level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-adaptive = Adaptatif
level-easy-summary = Pour débuter : ne calcule qu’un coup, et joue souvent au hasard
level-medium-summary = Un joueur occasionnel : calcule trois coups, et aime les coins et les bords
level-hard-summary = Un bon joueur : soigne sa mobilité, et joue parfaitement les 8 derniers coups
level-expert-summary = Bien plus fort que Difficile : évalue comme Maître, et joue parfaitement les 12 derniers coups
level-master-summary = Pleine puissance, à une seconde par coup ; en général parfait sur les 20 derniers coups
level-adaptive-summary = S’ajuste à ta force sur 20 paliers : monte quand tu gagnes, descend quand tu perds
step-of-steps = palier { $step } sur { $steps }

name-ai = IA { $level }
name-adaptive = IA palier { $step }
name-anonymous = Anonyme
name-former = Profil effacé
name-undrawable = Membre

stakes-rated = Partie classée
stakes-friendly = Partie amicale
stakes-capped =
    { $games ->
        [one] Partie amicale, après { $games } partie classée entre ces adversaires en un jour
       *[other] Partie amicale, après { $games } parties classées entre ces adversaires en un jour
    }
# Victoires, défaites, nulles, as in sports tables: the page uses this, so it cannot select plurals.
tally = { $won } V, { $lost } D, { $drawn } N

clock-per-move = { $time } par coup
clock-per-game = { $time } chacun pour la partie
clock-with-increment = { $minutes }+{ $increment } ({ $time } chacun, plus { $increment } s par coup)
time-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
time-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

format-swiss = Suisse
format-round-robin = Toutes rondes
format-league = Ligue
format-knockout = Élimination directe
format-arena = Arène
