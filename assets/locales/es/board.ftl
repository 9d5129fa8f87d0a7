board-side = { $disc } { $colour } **{ $count }**
board-global-rating = rating global { $rating } ({ $points })
board-server-rating = rating del servidor { $rating } ({ $points })
board-played = Las { $colour } jugaron **{ $square }**.
board-played-and-pass = { board-played } Las { $other } no tenían jugada y **pasaron**.
board-ai-seated = No hay nadie más esperando, así que juega la IA. { $moves }
board-no-move = No se hizo ninguna jugada.
board-opening = Se empieza tras `{ $moves }`.
board-set-up = Se empieza desde una posición preparada.
board-first-turn = Los botones corresponden a las casillas marcadas.
board-thinking = { $name } está pensando…
board-turn = Turno de { $name }. Plazo: { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (resultado de torneo: { $points }–{ $conceded })
result-aborted = Partida anulada antes de que ambos jugaran. No cuenta para nada.
result-aborted-on-time = Partida anulada: { $name } no jugó a tiempo. No cuenta para nada.
result-draw = 🤝 Empate, { $score }.
result-draw-agreed = 🤝 Empate de mutuo acuerdo.
result-resigned = 🏆 Gana { $winner }: { $loser } abandonó.
result-on-time = 🏆 { $winner } gana por tiempo.
result-won = 🏆 { $winner } gana { $score }.

offer-draw = 🤝 { $name } ofrece un empate.
offer-draw-declined = 🤝 { $name } rechazó el empate.
offer-rematch = 🔁 { $name } ofrece la revancha (plazo: { $until }). { $stakes }.
offer-rematch-lapsed = 🔁 La oferta de revancha expiró.
offer-rematch-taken = 🔁 Hay revancha.

note-time-left = Tiempo de las { $colour }: { $time }
note-assisted = Con ayuda
note-assisted-rated = Con ayuda: solo cuenta la derrota
note-at-level = Nivel { $level }: { $tally }
note-step = Adaptativo, { $step }
note-step-up = Subes al { $step }
note-step-down = Bajas al { $step }
note-head-to-head =
    { $drawn ->
        [0] Cara a cara: { $dark } { $won }, { $light } { $lost }
        [one] Cara a cara: { $dark } { $won }, { $light } { $lost } y { $drawn } empate
       *[other] Cara a cara: { $dark } { $won }, { $light } { $lost } y { $drawn } empates
    }
note-dm-pings = En los MD los avisos son limitados: consulta `/reversi help`

button-resign = Abandonar
button-hint = Pista
button-undo = Deshacer
button-draw = Empate
button-new-game = Otra partida
button-rematch = Revancha
button-review = Revisar
button-share = Compartir
menu-new-level = Otra partida en otro nivel…
menu-change-level = Cambiar de nivel…
menu-more-moves = Más jugadas: de { $first } a { $last }

caption-to-move = Juega
caption-to-move-in = Juega · { $time }
caption-time-left = Quedan { $time }
caption-thinking = Pensando…
caption-played = Jugó { $square }
caption-passed = Tuvo que pasar
caption-moves-second = Juega después
caption-winner = Victoria
caption-assisted-win = Ganó con ayuda
caption-lost = Derrota
caption-resigned = Abandonó
caption-out-of-time = Sin tiempo
caption-draw = Empate
caption-aborted = Anulada
alt-board = Tablero de Reversi. Negras: { $dark }. Blancas: { $light }.
alt-no-discs = ninguna
alt-moves = Las { $colour } pueden jugar { $squares }.
alt-hint = Pista: { $square }.
alt-scores = Valores: { $scores }.

board-moved =
    Este tablero está ahora en otro lugar: { $link }
    -# `/reversi board` lo trae aquí.
board-erased = Esta partida se borró a petición de quien la jugó.
board-shared-here = Tu rival está en este canal y la partida ya empezó. { $link }

thread-name-game = Reversi: { $dark } vs. { $light }
thread-name-invitation = Reversi con { $host }
thread-name-erased = Reversi
thread-challenge = { $host } desafía a { $invitee } a una partida de Reversi, en el hilo.
thread-open-challenge = { $host } desafía a quien quiera a una partida de Reversi, en el hilo.
thread-playing = { $dark } está jugando Reversi contra { $light }, en el hilo.
thread-ended =
    { $dark } vs. { $light }, en el hilo.
    { $result }
