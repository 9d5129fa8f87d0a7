analysis-description = Study any position, with a score for every move
analysis-position = Moves such as f5d6c3, a board string, an opening's name, or a pasted game
analysis-file = A saved game or position, or a file of several, up to 10 MB
analysis-game = With several games: the number of one, or a player's name
analysis-several-options = Give just one of `position` and `file`.
analysis-game-alone = `game` picks one of the games in a `file` or `position`, so give one of those too.

analysis-title = **Analysis**
analysis-shared-title = **Analysis**, for anyone here to move in
analysis-start = The start
analysis-set-up = A set-up position
analysis-move = Move { $number }: { $colour } played **{ $square }**
analysis-variation-move = Move { $number }, in a variation: { $colour } played **{ $square }**
analysis-passed = { $colour } has to pass.
analysis-game-move = The game went on with **{ $square }**.
analysis-best-line = Best line: `{ $moves }`
analysis-pass = pass
analysis-key = Each number is { $colour }'s final lead after that move, and gold marks the best
analysis-last-by = Last changed by { $member }

## $certainty is one of the first three.

analysis-depth = depth { $depth }
analysis-book = opening book
analysis-exact = exact
analysis-solved = exact; worse moves at depth { $depth }
analysis-leads = { $colour } leads by about **{ $discs }** ({ $certainty }).
analysis-level = The game is about level ({ $certainty }).
analysis-wins = { $colour } wins by **{ $discs }** with best play ({ $certainty }).
analysis-draw = A draw with best play ({ $certainty }).

analysis-waiting = Waiting for someone else's solve to end…
analysis-deepening = Looking deeper…
analysis-solving = Solving… { $solved } of { $moves } moves done, after { $spent } of at most { $seconds } seconds.
analysis-copy = The moves, and then the board string. `/reversi analyse` opens either.
analysis-copy-board = The board string. `/reversi analyse` opens it.
analysis-no-post = I can't post in the channel that you opened this board from.

button-analyse = Analyse
button-analyse-in-browser = Analyse in your browser
button-back = Back
button-forward = Forward
button-back-to-game = Back to the game
button-deeper = Deeper
button-solve-position = Solve
button-stop = Stop
button-play-from = Play on
button-copy = Copy

## Games from elsewhere.

file-too-large = That file is over the limit of { $megabytes } MB. Split it, or send just the games that you want.
file-not-fetched = I couldn't fetch that file. Please send it again.
games-list = That has **{ $total }** games to choose from. Pick one, or send it again with a number or a player's name as `game`.
games-entry = { $number }. { $dark } v { $light }
games-entry-unnamed = Game { $number }
menu-pick-game = Pick a game…
record-given =
    { $moves ->
        [one] The first move was given, and is not judged.
       *[other] The first { $moves } moves were given, and are not judged.
    }
