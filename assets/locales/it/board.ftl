board-side = { $disc } { $colour } **{ $count }**
board-global-rating = rating globale { $rating } ({ $points })
board-server-rating = rating del server { $rating } ({ $points })
board-played = Il { $colour } ha giocato **{ $square }**.
board-played-and-pass = { board-played } Il { $other } non aveva mosse e **ha passato**.
board-ai-seated = Non c'è nessun altro in attesa, quindi gioca l'IA. { $moves }
board-no-move = Non è stata giocata nessuna mossa.
board-opening = Si parte dopo `{ $moves }`.
board-set-up = Si parte da una posizione impostata.
board-first-turn = I pulsanti corrispondono alle caselle cerchiate.
board-thinking = { $name } sta pensando…
board-turn = Tocca a { $name }. Scadenza: { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (punteggio da torneo { $points }–{ $conceded })
result-aborted = Partita annullata prima che entrambi avessero mosso. Non conta.
result-aborted-on-time = Partita annullata: { $name } non ha mosso in tempo. Non conta.
result-draw = 🤝 Patta, { $score }.
result-draw-agreed = 🤝 Patta d'accordo.
result-resigned = 🏆 Vince { $winner }: { $loser } ha abbandonato.
result-on-time = 🏆 { $winner } vince per il tempo.
result-won = 🏆 { $winner } vince { $score }.

offer-draw = 🤝 { $name } propone la patta.
offer-draw-declined = 🤝 { $name } ha rifiutato la patta.
offer-rematch = 🔁 { $name } propone la rivincita, da accettare entro le { $until }. { $stakes }.
offer-rematch-lapsed = 🔁 La proposta di rivincita è scaduta.
offer-rematch-taken = 🔁 La rivincita è iniziata.

note-time-left = Tempo rimasto al { $colour }: { $time }
note-assisted = Assistita
note-assisted-rated = Assistita: conta solo la sconfitta
note-at-level = Al livello { $level }: { $tally }
note-step = Adattivo, { $step }
note-step-up = Sali al { $step }
note-step-down = Scendi al { $step }
note-head-to-head =
    { $drawn ->
        [0] Scontri diretti: { $dark } { $won }, { $light } { $lost }
       *[other] Scontri diretti: { $dark } { $won }, { $light } { $lost }, patte { $drawn }
    }
note-dm-pings = Nei DM le notifiche sono limitate: vedi `/reversi help`

button-resign = Abbandona
button-hint = Aiuto
# Not "Annulla", which is Cancel: the two stand side by side when an undo is confirmed.
button-undo = Ritira
button-draw = Patta
button-new-game = Nuova partita
button-rematch = Rivincita
button-review = Rivedi
button-share = Condividi
menu-new-level = Nuova partita a un altro livello…
menu-change-level = Cambia livello…
menu-more-moves = Altre mosse: da { $first } a { $last }

caption-to-move = Deve muovere
caption-to-move-in = Muove · { $time }
caption-time-left = Tempo: { $time }
caption-thinking = Sta pensando…
caption-played = Ha giocato { $square }
caption-passed = Ha passato
caption-moves-second = Muove dopo
caption-winner = Ha vinto
caption-assisted-win = Vittoria assistita
caption-lost = Ha perso
caption-resigned = Ha abbandonato
caption-out-of-time = Tempo scaduto
caption-draw = Patta
caption-aborted = Annullata
alt-board = Scacchiera di Reversi. Nero: { $dark }. Bianco: { $light }.
alt-no-discs = nessuna pedina
alt-moves = Il { $colour } può giocare { $squares }.
alt-hint = Aiuto: { $square }.
alt-scores = Valori: { $scores }.

board-moved =
    La scacchiera si è spostata: { $link }
    -# `/reversi board` la riporta qui.
board-erased = Questa partita è stata cancellata su richiesta di chi l'ha giocata.
board-shared-here = Il tuo avversario è in questo canale e la partita è iniziata. { $link }

thread-name-game = Reversi: { $dark } vs { $light }
thread-name-invitation = Reversi con { $host }
thread-name-erased = Reversi
thread-challenge = { $host } sfida { $invitee } a Reversi, nel thread.
thread-open-challenge = { $host } lancia una sfida aperta a Reversi, nel thread.
thread-playing = { $dark } sta giocando a Reversi contro { $light }, nel thread.
thread-ended =
    { $dark } vs { $light }, nel thread.
    { $result }
