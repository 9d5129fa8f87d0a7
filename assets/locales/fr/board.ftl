board-side = { $disc } { $colour } **{ $count }**
board-global-rating = cote globale { $rating } ({ $points })
board-server-rating = cote du serveur { $rating } ({ $points })
board-played = { $colour } a joué **{ $square }**.
board-played-and-pass = { board-played } Sans coup possible, { $other } **a passé**.
board-ai-seated = Personne d’autre n’attend : l’IA a pris la place. { $moves }
board-no-move = Aucun coup n’a été joué.
board-opening = Départ après `{ $moves }`.
board-set-up = Départ d’une position personnalisée.
board-first-turn = Les boutons correspondent aux cases cerclées.
board-thinking = { $name } réfléchit…
# A deadline is a time or a date, which need different prepositions, so it follows a colon.
board-turn = À { $name } de jouer. Limite : { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (score de tournoi : { $points }–{ $conceded })
result-aborted = Partie annulée avant que les deux camps aient joué. Elle ne compte pas.
result-aborted-on-time = Partie annulée : { $name } n’a pas joué à temps. Elle ne compte pas.
result-draw = 🤝 Partie nulle, { $score }.
result-draw-agreed = 🤝 Nulle par accord mutuel.
result-resigned = 🏆 { $winner } gagne : { $loser } a abandonné.
result-on-time = 🏆 { $winner } gagne au temps.
result-won = 🏆 { $winner } gagne { $score }.

offer-draw = 🤝 { $name } propose la nulle.
offer-draw-declined = 🤝 { $name } a refusé la nulle.
offer-rematch = 🔁 { $name } propose une revanche, jusqu’à { $until }. { $stakes }.
offer-rematch-lapsed = 🔁 La proposition de revanche a expiré.
offer-rematch-taken = 🔁 La revanche est lancée.

note-time-left = Il reste { $time } à { $colour }
note-assisted = Partie assistée
note-assisted-rated = Partie assistée : seule une défaite compte
note-at-level = Niveau { $level } : { $tally }
note-step = Adaptatif, { $step }
note-step-up = Tu montes au { $step }
note-step-down = Tu descends au { $step }
note-head-to-head =
    { $drawn ->
        [0] Face-à-face : { $dark } { $won }, { $light } { $lost }
        [one] Face-à-face : { $dark } { $won }, { $light } { $lost }, { $drawn } nulle
       *[other] Face-à-face : { $dark } { $won }, { $light } { $lost }, { $drawn } nulles
    }
note-dm-pings = Les mentions sont limitées en MP : voir `/reversi help`

button-resign = Abandonner
button-hint = Indice
button-undo = Reprendre
button-draw = Nulle
button-new-game = Nouvelle partie
button-rematch = Revanche
button-review = Bilan
button-share = Partager
menu-new-level = Rejouer à un autre niveau…
menu-change-level = Changer de niveau…
menu-more-moves = Autres coups : { $first } à { $last }

caption-to-move = Au trait
caption-to-move-in = Au trait · { $time }
caption-time-left = Reste { $time }
caption-thinking = Réfléchit…
caption-played = A joué { $square }
caption-passed = A dû passer
caption-moves-second = Joue en second
caption-winner = Victoire
caption-assisted-win = Victoire assistée
caption-lost = Défaite
caption-resigned = Abandon
caption-out-of-time = Temps écoulé
caption-draw = Nulle
caption-aborted = Annulée
alt-board = Othellier. Noir : { $dark }. Blanc : { $light }.
alt-no-discs = aucun pion
alt-moves = { $colour } peut jouer { $squares }.
alt-hint = Indice : { $square }.
alt-scores = Scores : { $scores }.

board-moved =
    Cet othellier a été déplacé : { $link }
    -# `/reversi board` le ramène ici.
board-erased = Cette partie a été effacée à la demande de la personne qui l’a jouée.
board-shared-here = Ton adversaire est dans ce salon, et la partie a commencé. { $link }

thread-name-game = Reversi : { $dark } contre { $light }
thread-name-invitation = Reversi avec { $host }
thread-name-erased = Reversi
thread-challenge = { $host } défie { $invitee } au Reversi, dans le fil.
thread-open-challenge = { $host } lance un défi ouvert au Reversi, dans le fil.
thread-playing = { $dark } joue au Reversi contre { $light }, dans le fil.
thread-ended =
    { $dark } contre { $light }, dans le fil.
    { $result }
