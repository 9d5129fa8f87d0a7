review-description = See where a game was won and lost (default: your last game)
review-game = One of your finished games; or with a file of several, a number or a player's name
review-transcript = A game from elsewhere: moves, PGN, GGF, SGF, or a link that holds the moves
review-file = A saved game, or a file of several, up to 10 MB

review-several-options = Give just one of `transcript` and `file`.
review-none-finished = You have no finished game yet. Play one, or give a `transcript` or `file`.
review-not-among-latest = That isn't one of your latest games. Choose `game` from the list, or open it in `/reversi history`.

## The summary.

review-progress =
    { $ahead ->
        [0] Reviewing…
        [one] In the queue, with { $ahead } review ahead of yours…
       *[other] In the queue, with { $ahead } reviews ahead of yours…
    }
review-title =
    { $moves ->
        [one] **Review** of { $moves } move
       *[other] **Review** of { $moves } moves
    }
review-title-unfinished = { review-title }, with the board unfinished
review-accuracy = accuracy { $accuracy }/100
review-your-costliest = **Your costliest moves**
review-none-of-yours-costly = None of your moves cost much.
review-costliest = **The costliest moves**
review-none-costly = No move cost much.
review-costly-move = Move { $number }: { $verdict }
review-well-played = Well played: your **{ $played }** at move { $number }.
review-cost-key = A cost is not discs flipped: it is how much worse the final score becomes, if both sides then play their best.
review-exact-from = { review-cost-key } Exact from move { $number } on, and estimated before.
review-all-estimates = { review-cost-key } All are the engine's estimates.
review-book-until = Up to move { $number } the scores are from the opening book.
button-costly-move = #{ $rank } · Move { $number }
button-good-move = 👍 Move { $number }
button-next-mistake = Next mistake
button-other-mistake = Opponent's mistake
button-step-through = Step through
button-own-side = I played { $colour }
button-neither-side = I played neither

graph-dark-leads = Dark leads
graph-light-leads = Light leads
graph-exact = exact ›
# The names of the axes, with room for about five letters.
graph-discs = discs
graph-move = move
graph-alt = A graph of dark's lead in discs over the game. { $leads }
graph-alt-lead = { $lead } at move { $number }

## One position.

review-move = Move { $number } of { $total }: { $comment }
review-moves-stop = The moves stop here.
review-end = The end: Dark { $dark }, Light { $light }.
review-exact-key = Each number is { $colour }'s exact final lead. { review-colours-key }
review-estimated-key = Each number is { $colour }'s estimated final lead. { review-colours-key }
review-book-key = Each number is { $colour }'s final lead, by the opening book. { review-colours-key }
review-colours-key = The gold square is the best move, and a white one the move played.
review-punishment-key = The board shows the best play after that move, which the game may not have followed
button-summary = Summary

## The $comment on a move, which is its $subject. A reason may follow a cost.

review-your-move = Your **{ $played }**
review-their-move = { $colour }'s **{ $played }**
review-set-opening = { $subject } is part of the set opening.
review-hinted = { $subject } came from a hint.
review-only-move = { $subject } is the only move.
review-best = { $subject } is the best.
review-as-good = { $subject } is as good as any.
review-exact-cost =
    { $discs ->
        [one] { $subject } costs exactly { $discs } disc of the final score.
       *[other] { $subject } costs exactly { $discs } discs of the final score.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } costs about { $discs } disc of the final score.
       *[other] { $subject } costs about { $discs } discs of the final score.
    }
review-better = In place of { $played }, **{ $better }** was better.
