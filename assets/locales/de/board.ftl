board-side = { $disc } { $colour } **{ $count }**
board-global-rating = globale Wertung { $rating } ({ $points })
board-server-rating = Serverwertung { $rating } ({ $points })
board-played = { $colour } spielte **{ $square }**.
board-played-and-pass = { board-played } { $other } musste **passen**.
board-ai-seated = Sonst wartet niemand, also springt die KI ein. { $moves }
board-no-move = Es wurde kein Zug gespielt.
board-opening = Start nach `{ $moves }`.
board-set-up = Start aus einer aufgebauten Stellung.
board-first-turn = Die Buttons stehen für die Felder mit Ring.
board-thinking = { $name } denkt nach…
board-turn = { $name } ist am Zug, bis { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (Turnierergebnis { $points }–{ $conceded })
result-aborted = Abgebrochen, bevor beide gezogen hatten. Die Partie zählt nicht.
result-aborted-on-time = Abgebrochen: { $name } hat nicht rechtzeitig gezogen. Die Partie zählt nicht.
result-draw = 🤝 Remis, { $score }.
result-draw-agreed = 🤝 Remis vereinbart.
result-resigned = 🏆 { $winner } gewinnt: { $loser } gibt auf.
result-on-time = 🏆 { $winner } gewinnt auf Zeit.
result-won = 🏆 { $winner } gewinnt { $score }.

offer-draw = 🤝 { $name } bietet Remis an.
offer-draw-declined = 🤝 { $name } lehnt das Remis ab.
offer-rematch = 🔁 { $name } bietet eine Revanche an, bis { $until }. { $stakes }.
offer-rematch-lapsed = 🔁 Das Revanche-Angebot ist abgelaufen.
offer-rematch-taken = 🔁 Die Revanche läuft.

note-time-left = { $colour } hat noch { $time }
note-assisted = Mit Hilfe
note-assisted-rated = Mit Hilfe: Nur eine Niederlage zählt
note-at-level = Stufe { $level }: { $tally }
note-step = Adaptiv, { $step }
note-step-up = Aufstieg auf { $step }
note-step-down = Abstieg auf { $step }
note-head-to-head =
    { $drawn ->
        [0] Bilanz: { $dark } { $won }, { $light } { $lost }
       *[other] Bilanz: { $dark } { $won }, { $light } { $lost }, remis { $drawn }
    }
note-dm-pings = Pings sind in DMs eingeschränkt: siehe `/reversi help`

button-resign = Aufgeben
button-hint = Tipp
# Not "Zurück", which steps through moves and pages.
button-undo = Zug zurück
button-draw = Remis
button-new-game = Neue Partie
button-rematch = Revanche
button-review = Auswerten
button-share = Teilen
menu-new-level = Neue Partie, andere Stufe…
menu-change-level = Stufe ändern…
menu-more-moves = Weitere Züge: { $first } bis { $last }

caption-to-move = Am Zug
caption-to-move-in = Am Zug · { $time }
caption-time-left = Noch { $time }
caption-thinking = Denkt nach…
caption-played = Spielte { $square }
caption-passed = Hat gepasst
caption-moves-second = Zieht danach
caption-winner = Sieg
caption-assisted-win = Sieg mit Hilfe
caption-lost = Verloren
caption-resigned = Aufgegeben
caption-out-of-time = Zeit ist um
caption-draw = Remis
caption-aborted = Abbruch
alt-board = Reversi-Brett. Schwarz: { $dark }. Weiß: { $light }.
alt-no-discs = keine Steine
alt-moves = Mögliche Züge für { $colour }: { $squares }.
alt-hint = Tipp: { $square }.
alt-scores = Werte: { $scores }.

board-moved =
    Dieses Brett ist umgezogen: { $link }
    -# `/reversi board` holt es hierher.
board-erased = Diese Partie wurde auf Wunsch der Person gelöscht, die sie gespielt hat.
board-shared-here = Dein Gegner ist in diesem Kanal, und die Partie hat begonnen. { $link }

thread-name-game = Reversi: { $dark } vs. { $light }
thread-name-invitation = Reversi mit { $host }
thread-name-erased = Reversi
thread-challenge = { $host } fordert { $invitee } im Thread zu Reversi heraus.
thread-open-challenge = { $host } sucht im Thread jemanden für eine Partie Reversi.
thread-playing = { $dark } spielt im Thread Reversi gegen { $light }.
thread-ended =
    { $dark } vs. { $light }, im Thread.
    { $result }
