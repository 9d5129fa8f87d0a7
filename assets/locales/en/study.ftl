### Lessons, retried mistakes and progress. The lessons' own words are in lessons.ftl.

learn-description = Short, playable lessons, from the rules to counting an ending
learn-lesson = Which one (default: where you left off)
learn-title = Lesson { $number }: { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Position { $number } of { $positions }
learn-done = Lessons done: { $done } of { $lessons }
learn-right = **Right!**
learn-wrong = Not **{ $square }**.
learn-lesson-done = That ends this lesson.
learn-all-done = That was the last lesson: now try the Adaptive AI, or a puzzle.
menu-lessons = Another lesson…
button-lesson = Lesson: { $lesson }
button-next-lesson = Next lesson: { $lesson }
button-try-again = Try again

## In the picture.

study-opponent = Coach
study-opponent-caption = Plays its best
study-caption-right = Right!
study-caption-wrong = Not this one

## What follows a bad move.

punishment-reply = { $colour }'s best answer is **{ $square }**.
punishment-pass = { $colour } then has to pass.
punishment-line = Best play continues: `{ $moves }`.
punishment-numbered = The numbers on the discs give the order of the moves
punishment-end = The game would end Dark { $dark }, Light { $light }.

## Trying a mistake again.

retry-title = Try again
retry-puzzle-title = A puzzle from your own game
retry-move = Move { $number } of the game
retry-task = **Find a better move for { $colour }** than { $played }, which was played here.
retry-best = **{ $square }** is the best move!
retry-as-good = **{ $square }** is as good as any!
retry-better =
    { $discs ->
        [one] **{ $square }** beats the game's move, but still costs about { $discs } disc of the final score.
       *[other] **{ $square }** beats the game's move, but still costs about { $discs } discs of the final score.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** costs about { $discs } disc of the final score.
       *[other] **{ $square }** costs about { $discs } discs of the final score.
    }
retry-answer = The best move is **{ $square }**.
retry-key = Each number is the lead that you can expect at the end of the game, after that move and best play
button-show-best = Show the best move
button-play-on = Play on from here
button-back-to-review = Back to the review
button-next-puzzle = Next puzzle
button-own-puzzle = My mistakes

## Progress.

progress-title = Your progress
button-progress = My progress
progress-own-puzzles =
    { $count ->
        [0] Review your games, and your mistakes in them become puzzles.
        [one] { $count } of your mistakes waits as a puzzle.
       *[other] { $count } of your mistakes wait as puzzles.
    }
progress-step = Adaptive AI: { $step }
progress-accuracy = Accuracy in reviewed games, latest last: { $listed }
progress-rising =
    { $games ->
        [one] Rising: { $now }, up from { $before }
       *[other] Rising: { $now } over the last { $games } games, up from { $before }
    }
progress-falling =
    { $games ->
        [one] Falling: { $now }, down from { $before }
       *[other] Falling: { $now } over the last { $games } games, down from { $before }
    }
progress-steady = Steady at { $now }
progress-commonest =
    { $times ->
        [one] Commonest mistake: { $kind } ({ $times } time)
       *[other] Commonest mistake: { $kind } ({ $times } times)
    }

## What a board offers.

advice-goal = **The goal:** end with more discs. You are { $colour }: play on a ringed square to trap and flip your opponent's.
advice-losses = A tough run? A change may help.
advice-out-of-time = The clock ran out. Would you like more time?
button-first-lesson = First lesson
button-easier = An easier opponent
button-more-time = More time: { $clock }
