## Why a game or a position from elsewhere cannot be read.

import-formats = I read moves such as `f5d6c3`, a board string, a link that holds the moves, a grid of move numbers, PGN, SGF, GGF, Othello Quest's JSON and WTHOR's `.wtb`.
import-too-large = I can't read that: it is over { $megabytes } MB.
import-no-moves = I can't read that: it has no moves.
import-link-without-moves = I can't read that: the link has no moves in it, and I never open links. Copy the moves from its page.
import-unreadable = I can't read that: where move { $number } should be, it has “{ $found }”.
import-not-a-move = I can't read that: where move { $number } should be, it has something that is not a square.
import-after-the-end = I can't read that: move { $number } is illegal: the game is over.
import-square-taken = I can't read that: move { $number } is illegal: { $square } is taken.
import-no-flips = I can't read that: move { $number } is illegal: { $square } flips no disc.
import-out-of-turn = I can't read that: move { $number }, { $square }, is given to the side whose turn it is not.
import-needless-pass = I can't read that: it has a pass at move { $number }, where there is a legal move.
import-bad-board = I can't read that: its board is not 64 squares written as `X`, `O` or `-`.
import-no-side = I can't read that: it does not say whose turn it is. Put `X` for dark or `O` for light after the board.
import-bad-grid = I can't read that: its grid must have move { $number } exactly once.
import-other-size = I can't read that: its board is not 8×8.
import-other-start = I can't read that: it does not begin from the standard start, and gives no board that its moves begin from.
import-other-game = I can't read that: it is not a game of standard Othello.
import-other-format = I can't read that: it is in a form that I don't read. Save the game as plain moves or PGN.
import-several-games = I can't read that: it holds more than one game, with nothing to mark where each begins. Send one, or save them as PGN.
import-damaged = I can't read that: it is cut off, or its brackets do not match.
import-not-text = I can't read that file: it is neither text nor a WTHOR `.wtb`.
import-nul-bytes = I can't read that file: it has NUL bytes, as UTF-16 without a byte order mark does, so save it as UTF-8.
import-not-utf8 = I can't read that file: it has bytes that are not UTF-8, so save it as UTF-8.

## A result that disagrees with the moves.

import-wrong-result = The record gives the result as { $result }, which is not what its moves give.
import-result-discs = { $dark }–{ $light }
import-result-win = a win for { $winner }
import-result-win-by = a win for { $winner } by { $margin }
import-result-draw = a draw
