## What is wrong with a move. These are also drawn in a picture, so keep them under 110 letters.
## $who is "reader" when the reader made the move. Otherwise $colour did, against $opponent.
## "Best play" is the engine's line: it is likely, but not forced.

why-gives-corner =
    { $who ->
        [reader] It lets your opponent take the { $corner } corner.
       *[other] It lets { $opponent } take the { $corner } corner.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] It lets your opponent win the { $corner } corner soon, whatever you play next.
       *[other] It lets { $opponent } win the { $corner } corner soon, whatever { $colour } plays next.
    }
why-loses-corner-later =
    { $who ->
        [reader] It lets your opponent reach the { $corner } corner a few moves later, with best play.
       *[other] It lets { $opponent } reach the { $corner } corner a few moves later, with best play.
    }
why-misses-corner = It misses the chance to take the { $corner } corner.
why-misses-corner-by-force =
    { $who ->
        [reader] It misses a way to win the { $corner } corner that your opponent could not have stopped.
       *[other] It misses a way to win the { $corner } corner that { $opponent } could not have stopped.
    }
why-beside-lost-corner =
    { $who ->
        [reader] It puts a disc next to the empty { $corner } corner, which your opponent then wins with best play.
       *[other] It puts a disc next to the empty { $corner } corner, which { $opponent } then wins with best play.
    }
why-beside-empty-corner =
    { $who ->
        [reader] It puts a disc diagonally next to the empty { $corner } corner, which can give your opponent a way in.
       *[other] It puts a disc diagonally next to the empty { $corner } corner, which can give { $opponent } a way in.
    }
why-allows-wedge =
    { $who ->
        [reader] It lets your opponent wedge in at { $square }, between two of your discs on the edge.
       *[other] It lets { $opponent } wedge in at { $square }, between two of { $colour }'s discs on the edge.
    }
why-loses-edge =
    { $who ->
        [reader] It leaves most of the edge from { $from } to { $to } to your opponent for good, with best play.
       *[other] It leaves most of the edge from { $from } to { $to } to { $opponent } for good, with best play.
    }
why-gives-stable-discs =
    { $who ->
        [reader] It lets your opponent gain discs that can never be flipped back.
       *[other] It lets { $opponent } gain discs that can never be flipped back.
    }
why-misses-stable-discs = It misses the chance to gain more discs that can never be flipped back.
why-must-pass =
    { $who ->
        [reader] It runs you out of moves: with best play, you soon have to pass.
       *[other] It runs { $colour } out of moves: with best play, { $colour } soon has to pass.
    }
# $instead is always 4 or more.
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [one] It leaves you only one possible move after the best reply; the better move leaves you { $instead }.
               *[other] It leaves you { $moves } moves to choose from after the best reply; the better move leaves you { $instead }.
            }
       *[other]
            { $moves ->
                [one] It leaves { $colour } only one possible move after the best reply; the better move leaves { $instead }.
               *[other] It leaves { $colour } { $moves } moves to choose from after the best reply; the better move leaves { $instead }.
            }
    }
# $instead is always 3 or more.
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] It leaves you nothing but moves next to an empty corner after the best reply.
                [one] It leaves you one move not next to an empty corner after the best reply; the better move leaves { $instead }.
               *[other] It leaves you { $moves } moves not next to an empty corner after the best reply; the better move leaves { $instead }.
            }
       *[other]
            { $moves ->
                [0] It leaves { $colour } nothing but moves next to an empty corner after the best reply.
                [one] It leaves { $colour } one move not next to an empty corner after the best reply; the better move leaves { $instead }.
               *[other] It leaves { $colour } { $moves } moves not next to an empty corner after the best reply; the better move leaves { $instead }.
            }
    }
# $theirs is always 4 or more.
why-fewer-moves-than-opponent =
    { $who ->
        [reader] It gives your opponent { $theirs } moves to choose from, and leaves you only { $moves } after the best reply.
       *[other] It gives { $opponent } { $theirs } moves to choose from, and leaves { $colour } only { $moves } after the best reply.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] It runs you short of moves: with best play, you soon have no choice at all.
               *[other] It runs you short of moves: with best play, you soon have only { $moves } to choose from.
            }
       *[other]
            { $moves ->
                [one] It runs { $colour } short of moves: with best play, { $colour } soon has no choice at all.
               *[other] It runs { $colour } short of moves: with best play, { $colour } soon has only { $moves } to choose from.
            }
    }
# $moves is always 3 or more.
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] It gives your opponent { $moves } moves to choose from; the better move forces a pass.
               *[other] It gives your opponent { $moves } moves to choose from; the better move allows only { $instead }.
            }
       *[other]
            { $instead ->
                [0] It gives { $opponent } { $moves } moves to choose from; the better move forces a pass.
               *[other] It gives { $opponent } { $moves } moves to choose from; the better move allows only { $instead }.
            }
    }
why-builds-wall =
    { $who ->
        [reader] It builds a wall: a chain of your discs beside empty squares, which helps your opponent find moves.
       *[other] It builds a wall: a chain of { $colour }'s discs beside empty squares, which helps { $opponent } find moves.
    }
why-flips-outer-discs = It flips outer discs, which touch empty squares; the better move quietly flips only inner ones.
# $squares is 2, 4 or 6.
why-even-region =
    { $who ->
        [reader] It plays first in a gap of { $squares } empty squares, an even number, so your opponent gets the last move there.
       *[other] It plays first in a gap of { $squares } empty squares, an even number, so { $opponent } gets the last move there.
    }

## What is good about a move, in under 90 letters. $who, $colour and $opponent are as above.

merit-only-move = It is the only legal move.
merit-takes-corner = It takes the { $corner } corner, which can never be flipped.
merit-forces-pass =
    { $who ->
        [reader] It leaves your opponent no move, so you play again.
       *[other] It leaves { $opponent } no move, so { $colour } plays again.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] It lets you win the { $corner } corner soon, whatever your opponent plays.
       *[other] It lets { $colour } win the { $corner } corner soon, whatever { $opponent } plays.
    }
merit-wedges =
    { $who ->
        [reader] It wedges in between two of your opponent's discs on the edge.
       *[other] It wedges in between two of { $opponent }'s discs on the edge.
    }
merit-only-safe-move =
    { $who ->
        [reader] It is the only move that doesn't let your opponent take a corner at once.
       *[other] It is the only move that doesn't let { $opponent } take a corner at once.
    }
merit-defends-corner =
    { $who ->
        [reader] It stops your opponent from taking the { $corner } corner on the next move.
       *[other] It stops { $opponent } from taking the { $corner } corner on the next move.
    }
merit-makes-stable-discs = It gains discs that can never be flipped back.
merit-fills-region =
    { $who ->
        [reader] It takes the last empty square of a gap before your opponent can.
       *[other] It takes the last empty square of a gap before { $opponent } can.
    }
# $squares is 3 or 5.
merit-odd-region =
    { $who ->
        [reader] It plays first in a gap of { $squares } empty squares, an odd number, so you get the last move there.
       *[other] It plays first in a gap of { $squares } empty squares, an odd number, so { $colour } moves last there.
    }
merit-wins = It wins { $own }–{ $other } if both sides play their best from here.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] It leaves your opponent only one possible move.
               *[other] It leaves your opponent as few moves to choose from as possible: { $moves }.
            }
       *[other]
            { $moves ->
                [one] It leaves { $opponent } only one possible move.
               *[other] It leaves { $opponent } as few moves to choose from as possible: { $moves }.
            }
    }
merit-quiet = It is a quiet move: it flips only inner discs, which touch no empty square.
merit-wins-corner-later =
    { $who ->
        [reader] It gets you the { $corner } corner a few moves later, with best play.
       *[other] It gets { $colour } the { $corner } corner a few moves later, with best play.
    }
merit-smallest-frontier =
    { $who ->
        [reader] It leaves as few of your discs as possible beside empty squares, open to attack.
       *[other] It leaves as few of { $colour }'s discs as possible beside empty squares, open to attack.
    }
# $moves is always 4 or more.
merit-keeps-moves =
    { $who ->
        [reader] It keeps your options open: whatever the reply, you have at least { $moves } moves to choose from.
       *[other] It keeps options open: whatever the reply, { $colour } has at least { $moves } moves to choose from.
    }
merit-gives-no-corner =
    { $who ->
        [reader] It keeps your opponent out of the corners for now, which not every move does.
       *[other] It keeps { $opponent } out of the corners for now, which not every move does.
    }
merit-few-replies =
    { $who ->
        [reader] It leaves your opponent less choice than most other moves do.
       *[other] It leaves { $opponent } less choice than most other moves do.
    }
merit-small-frontier =
    { $who ->
        [reader] It leaves fewer of your discs beside empty squares, open to attack, than most moves do.
       *[other] It leaves fewer of { $colour }'s discs beside empty squares, open to attack, than most moves do.
    }
merit-central = It stays near the middle of the board, a good place to be early in the game.
merit-clear-of-corners = It keeps off the risky squares next to the empty corners.
merit-best-result =
    { $who ->
        [reader] It ends the game { $own }–{ $other } with best play, and you can do no better from here.
       *[other] It ends the game { $own }–{ $other } with best play, and { $colour } can do no better from here.
    }

## A puzzle's winning move may break a rule of thumb. One sentence says which.

exception-gives-corner = The winning move offers your opponent the { $corner } corner, which is usually a mistake.
exception-leaves-corner = The winning move leaves the { $corner } corner untaken, which is usually a mistake.
exception-beside-corner = The winning move is next to the empty { $corner } corner, which is usually risky.
exception-even-region = The winning move is in a gap with an even number of empty squares, though an odd gap is usually better.

## The next sentence says why it is right here.

exception-corner-out-of-reach = Here, with best play, your opponent never gets the chance to take that corner.
exception-corner-comes-later = Here, with best play, you are the one who gets that corner later.
exception-wedge = Here, once your opponent takes it, you wedge in at { $square }, between two of their discs on the edge.
exception-other-corner = Here, with best play, you lose that corner but then win { $corner }.
exception-pass = Here, with best play, your opponent runs out of moves and has to pass.
exception-last-in-region = Here, with best play, you get the last move in that gap.
# $discs is always 4 or more.
exception-stable-discs = Here it leaves you with at least { $discs } discs that can never be flipped back.
exception-last-move = Here, with best play, you get the last move of the game.
exception-final-count = Here only counting shows it: with best play, the game ends { $own }–{ $other } for you.

## Kinds of mistake, as in "Your commonest mistake: …".

mistake-kind-corner = Losing or missing corners
mistake-kind-beside-corner = Playing next to an empty corner
mistake-kind-stability = Overlooking discs that can never be flipped
mistake-kind-mobility = Losing the fight for moves
mistake-kind-wall = Building walls
mistake-kind-edge = Giving ground on the edges
mistake-kind-parity = Giving away the last move in a gap
