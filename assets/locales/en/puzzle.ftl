puzzle-description = A daily endgame puzzle, practice, and puzzles from your own games
puzzle-difficulty = Today's puzzle, practice, or your own mistakes (default: Daily)
puzzle-daily = Daily
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard

puzzle-title = { $kind } puzzle
puzzle-task = **Dark to play and win.** Only one move does it.
puzzle-daily-task = **Dark to play and win.** Only one move does it, and you have one try.
# $moves is a sentence for each of the last moves.
puzzle-still-winning = { $moves } You are still winning.
puzzle-solved = Solved! You win **{ $dark }–{ $light }**.
puzzle-loses = **{ $square }** loses. { puzzle-solution }
puzzle-only-draws = **{ $square }** only draws. { puzzle-solution }
puzzle-solution = The right line is `{ $line }`, which wins { $dark }–{ $light }.
puzzle-key = The numbers are each move's final lead
puzzle-solution-step = Move { $number } of { $moves } in the solution
puzzle-solution-end = Dark wins **{ $dark }–{ $light }**.
puzzle-retry-note = A second try counts for no streak
puzzle-step-and-pass = { $square } (pass)
puzzle-daily-streak = Daily streak { $streak } (best { $best })
puzzle-practice-streak = Practice streak { $streak } (best { $best })
puzzle-next = Next puzzle { $when }
puzzle-posted-solved = 🧩 { $member } solved this { $kind } puzzle.
puzzle-posted-failed = 🧩 { $member } was stumped by this { $kind } puzzle.
button-solve = Solve
button-back-to-puzzle = Back to the puzzle
button-puzzle = { $kind } puzzle

## In the picture.

puzzle-caption-open = Play and win
puzzle-caption-solved = Solved
puzzle-caption-failed = Not solved
puzzle-caption-solution = Solution
