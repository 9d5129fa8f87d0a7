review-description = See where a game was won and lost (default: your last game)
review-game = One of your finished games
review-transcript = A game from elsewhere: plain moves, PGN, GGF or SGF
review-file = A file with one game, up to 64 KB

review-several-options = Give just one of `game`, `transcript` and `file`.
review-none-finished = You have no finished game yet. Play one, or give a `transcript` or `file`.
review-not-among-latest = That isn't one of your latest games. Choose `game` from the list, or open it in `/reversi history`.
review-file-too-large = That file is over { $kilobytes } KB, which is far more than one game. Send a single game.
review-file-not-fetched = I couldn't fetch that file. Please send it again.

## Why a game from elsewhere cannot be read.

import-formats = I read one standard game at a time: plain moves such as `f5d6c3`, PGN, GGF or SGF.
import-no-moves = I can't review that: it has no moves.
import-unreadable = I can't review that: where move { $number } should be, it has “{ $found }”.
import-after-the-end = I can't review that: move { $number } is illegal: the game is over.
import-square-taken = I can't review that: move { $number } is illegal: { $square } is taken.
import-no-flips = I can't review that: move { $number } is illegal: { $square } flips no disc.
import-out-of-turn = I can't review that: move { $number }, { $square }, is given to the side whose turn it is not.
import-needless-pass = I can't review that: it has a pass at move { $number }, where there is a legal move.
import-other-size = I can't review that: its board is not 8×8.
import-other-start = I can't review that: it does not begin from the standard start.
import-other-game = I can't review that: it is not a game of standard Othello.
import-several-games = I can't review that: it holds more than one game.
import-nul-bytes = I can't review that file: it has NUL bytes, as UTF-16 without a byte order mark does, so save it as UTF-8.
import-not-utf8 = I can't review that file: it has bytes that are not UTF-8, so save it as UTF-8.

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
review-average-loss = lost { $discs } discs a move
review-no-mistakes = No move cost as much as a disc.
review-worst-moves = **The worst moves**
review-worst-move = `{ $rank }` Move { $number }: { $comment }
review-exact-from = Exact from move { $number } on; earlier scores are the engine's estimates.
review-all-estimates = All scores are the engine's estimates.
button-next-mistake = Next mistake
button-step-through = Step through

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
review-colours-key = The gold square is the best move, and a white one the move played.
button-summary = Summary

## The $comment on a move; a reason may follow a cost.

review-set-opening = { $colour }'s **{ $played }** was part of the set opening.
review-best = { $colour }'s **{ $played }** was the best.
review-as-good = { $colour }'s **{ $played }** was as good as any.
review-exact-cost =
    { $discs ->
        [one] { $colour }'s **{ $played }** cost exactly { $discs } disc; **{ $better }** was better.
       *[other] { $colour }'s **{ $played }** cost exactly { $discs } discs; **{ $better }** was better.
    }
review-estimated-cost =
    { $discs ->
        [one] { $colour }'s **{ $played }** cost about { $discs } disc; **{ $better }** was better.
       *[other] { $colour }'s **{ $played }** cost about { $discs } discs; **{ $better }** was better.
    }
reason-gave-up-corner = It gave up the { $corner } corner.
reason-missed-corner = It missed the { $corner } corner.
reason-beside-corner = It touches the empty { $corner } corner.
reason-your-moves =
    { $moves ->
        [0] It left you with no move after the best reply.
       *[one] It left you with one move after the best reply.
    }
reason-their-moves =
    { $moves ->
        [0] It left { $colour } with no move after the best reply.
       *[one] It left { $colour } with one move after the best reply.
    }
