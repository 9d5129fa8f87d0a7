drawn-title = Tournoi · { $format }
drawn-subtitle = { $format } · { $players } joueurs · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
drawn-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

# French keeps the singular below two.
drawn-points =
    { $halves ->
        [0] { $points } pt
        [1] { $points } pt
        [2] { $points } pt
        [3] { $points } pt
       *[other] { $points } pts
    }
drawn-more-tied = et { $count } de plus
drawn-more-players =
    { $count ->
        [one] et { $count } autre joueur
       *[other] et { $count } autres joueurs
    }

drawn-points-heading = Pts
drawn-quotient-heading = QB
drawn-games-heading = Parties
drawn-quotient = { $quotient }
# In French tournaments, whoever has the bye plays the dummy "Bip".
drawn-bye = Bip
drawn-bracket-round =
    { $players ->
        [2] Finale
        [4] Demi-finales
        [8] Quarts de finale
        [16] 8es de finale
        [32] 16es de finale
       *[other] Tableau de { $players }
    }

drawn-win = Victoire
drawn-draw = Nulle
drawn-loss = Défaite
drawn-corrected = Corrigée
drawn-missed = Non jouée
drawn-note-discs = Pour chaque partie, le nombre de pions du joueur
drawn-note-opponents = Pour chaque ronde, le rang de l’adversaire
drawn-note-latest = Les { $games } dernières parties de chacun, avec ses pions
drawn-note-quotient = QB : le quotient de Brightwell, qui sert de départage
drawn-note-ties = Départage au quotient de Brightwell
drawn-note-higher-seed = Si l’égalité persiste, la meilleure tête de série l’emporte

drawn-alt = Résultats du tournoi { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] Première place
        [2] Deuxième place
       *[3] Troisième place
    } : { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] Un tableau montre les résultats des premiers, ronde par ronde.
        [round-robin] Une grille montre toutes les parties.
        [knockout] Un tableau montre le parcours jusqu’à la finale.
       *[arena] Un tableau montre les séries de résultats des premiers.
    }
