## The text of a game's message. Each of these is one line.

board-side = { $disc } { $colour } **{ $count }**
board-global-rating = global rating { $rating } ({ $points })
board-server-rating = server rating { $rating } ({ $points })
board-played = { $colour } played **{ $square }**.
board-played-and-pass = { board-played } { $other } had no move and **passed**.
# $moves tells of the AI's first move, and is empty if it has made none.
board-ai-seated = Nobody else is waiting, so the AI has taken the seat. { $moves }
board-no-move = No move was played.
board-opening = Starting after `{ $moves }`.
board-set-up = Starting from a set-up position.
board-first-turn = The buttons match the ringed squares.
board-thinking = { $name } is thinking…
board-turn = { $name } to move, by { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (tournament score { $points }–{ $conceded })
result-aborted = Aborted before both had moved. It counts nowhere.
result-aborted-on-time = Aborted: { $name } did not move on time. It counts nowhere.
result-draw = 🤝 A draw, { $score }.
result-draw-agreed = 🤝 Drawn by agreement.
result-resigned = 🏆 { $winner } wins: { $loser } resigned.
result-on-time = 🏆 { $winner } wins on time.
result-won = 🏆 { $winner } wins { $score }.

offer-draw = 🤝 { $name } offers a draw.
offer-draw-declined = 🤝 { $name } declined the draw.
offer-rematch = 🔁 { $name } offers a rematch, until { $until }. { $stakes }.
offer-rematch-lapsed = 🔁 The rematch offer has lapsed.
offer-rematch-taken = 🔁 The rematch is on.

## The small print under it.

note-time-left = { $colour } has { $time } left
note-assisted = Assisted
note-assisted-rated = Assisted: only a loss counts
note-at-level = At { $level }: { $tally }
note-step = Adaptive, { $step }
note-step-up = You go up to { $step }
note-step-down = You go down to { $step }
note-head-to-head =
    { $drawn ->
        [0] Head to head: { $dark } { $won }, { $light } { $lost }
       *[other] Head to head: { $dark } { $won }, { $light } { $lost }, drawn { $drawn }
    }
note-dm-pings = Pings are limited in DMs: see `/reversi help`

## Its controls.

button-resign = Resign
button-hint = Hint
button-undo = Undo
button-draw = Draw
button-new-game = New game
button-rematch = Rematch
button-review = Review
button-share = Share
menu-new-level = New game at another level…
menu-change-level = Change the level…
menu-more-moves = More moves: { $first } to { $last }

## Its picture. A caption stands under a name, with room for about 14 letters.

caption-to-move = To move
# On a clock for the whole game.
caption-to-move-in = To move · { $time }
caption-time-left = { $time } left
caption-thinking = Thinking…
caption-played = Played { $square }
caption-passed = Had to pass
caption-moves-second = Moves second
caption-winner = Winner
caption-assisted-win = Assisted win
caption-lost = Lost
caption-resigned = Resigned
caption-out-of-time = Out of time
caption-draw = Draw
caption-aborted = Aborted
alt-board = Reversi board. Dark: { $dark }. Light: { $light }.
alt-no-discs = none
alt-moves = { $colour } can play { $squares }.
alt-hint = Hint: { $square }.
alt-scores = Scores: { $scores }.

## Where a board is, or was.

board-moved =
    This board has moved: { $link }
    -# `/reversi board` brings it here.
board-erased = This game has been erased at its player's request.
board-shared-here = Your opponent is in this channel, and the game has begun. { $link }

thread-name-game = Reversi: { $dark } v { $light }
thread-name-invitation = Reversi with { $host }
thread-name-erased = Reversi
thread-challenge = { $host } challenges { $invitee } to Reversi, in the thread.
thread-open-challenge = { $host } challenges anyone to Reversi, in the thread.
thread-playing = { $dark } is playing Reversi against { $light }, in the thread.
thread-ended =
    { $dark } v { $light }, in the thread.
    { $result }
