### The words of assets/lessons.json. Each task's sentences are about its position there.
### They are plain text, since a question is also drawn in the picture. In English, a title has
### at most 26, a question 150, a "right" 130 and a "wrong" 80 characters.

lesson-flipping = Flipping discs
lesson-flipping-1 = You are Dark. Place a disc so that a light one is trapped between it and another of yours. Each ringed square does that: play any one.
lesson-flipping-1-right = The trapped disc flipped to your colour. Every move must flip at least one, and whoever has more discs at the end wins.
lesson-flipping-2 = You can trap a straight line of discs across, down or diagonally. Here both of your moves trap a diagonal line. Play either.
lesson-flipping-2-right = Two light discs lay between your new disc and one that you already had, so both flipped.
lesson-flipping-3 = A line can be any length, as long as it has no gap. Light has four discs left. Flip them all in one move.
lesson-flipping-3-right = The whole line flipped. Light has no discs left, so the game is over and you win.
lesson-flipping-3-wrong = Your move flipped only one. Look for the open end of Light's line.

lesson-lines = Several lines at once
lesson-lines-1 = One move can trap lines in several directions, and they all flip. Find the move that flips two lines at once.
lesson-lines-1-right = One line ran straight up and the other diagonally. Together they held all five light discs, so you win.
lesson-lines-1-wrong = Your move flipped one line. Look for a square where two light lines meet.
lesson-lines-2 = Look in every direction from the square that you play. Find the move that flips three lines at once.
lesson-lines-2-right = One line ran straight down and two diagonally, each to a disc of yours. That took all of Light's discs, so you win.
lesson-lines-2-wrong = Light still has discs. Find the square where three light lines meet.
lesson-lines-3 = On a crowded board, one move can change a lot. You are behind, 23 discs to 38. Find the move that flips five lines at once.
lesson-lines-3-right = Seven discs flipped: left, right, down and on both diagonals. Now it is 31 each, and with best play you win 36–28.
lesson-lines-3-wrong = Your move flipped one line. A line counts only if it ends in a disc of yours.

lesson-passing = Passing and the end
lesson-passing-1 = A player who cannot flip anything must pass, and the other moves again. Find the move that leaves Light nothing to trap.
lesson-passing-1-right = Light has no way to trap any of your three discs, so Light passes and it is your turn again.
lesson-passing-1-wrong = Light could still move. Look for a move that keeps your discs out of reach.
lesson-passing-2 = The game ends when the board is full, and more discs wins. Two squares are left. Make Light pass, so that you get both.
lesson-passing-2-right = Light can flip nothing from b5 and must pass. That leaves the last square to you, for a 35–29 win.
lesson-passing-2-wrong = Light got the last square. Leave the one where Light would flip nothing.
lesson-passing-3 = The game also ends when neither side can move, even with squares still empty. Find the move that ends it now, with you ahead.
lesson-passing-3-right = Neither side can play any of the four empty squares, so the game is over. You win with 32 discs to 28.
lesson-passing-3-wrong = Your move let Light play on. Leave Light nothing to trap at the top right.

lesson-corners = Corners
lesson-corners-1 = A disc in a corner can never be flipped, because no line can trap it from both sides. Take the corner.
lesson-corners-1-right = The corner h1 is yours for the rest of the game, whatever Light does.
lesson-corners-1-wrong = Light took the corner instead. It is worth more than a few extra flips.
lesson-corners-2 = You can also reach a corner along the edge of the board. The chance may not last, so take it now.
lesson-corners-2-right = You have the corner, and the three discs beside it on the top edge can never be flipped either.
lesson-corners-2-wrong = Light flipped the disc that you needed, and the chance was gone.
lesson-corners-3 = Light wants corners too, and threatens to take a8 by trapping your disc on b8. Stop that.
lesson-corners-3-right = You flipped c8, the disc that Light needed to trap b8. Now Light cannot play in the corner.
lesson-corners-3-wrong = Light took the corner. Which light disc made that possible? Flip it.

lesson-beside-corners = Beside the corners
lesson-beside-corners-1 = The square diagonally next to a corner is an X-square. A disc there often lets Light take that corner. Play a move that is not an X-square.
lesson-beside-corners-1-right = You kept off g7, so Light has no disc to trap from the corner h8, and cannot play there.
lesson-beside-corners-1-wrong = Light trapped your new disc and took the corner. Keep further from it.
lesson-beside-corners-2 = The two edge squares next to a corner are C-squares. They can give the corner away too. Play a move that is not a C-square.
lesson-beside-corners-2-right = You kept off h2, where Light would have trapped you along the edge. Light cannot take a corner now.
lesson-beside-corners-2-wrong = Light trapped your new disc along the edge and took the corner.
lesson-beside-corners-3 = X-squares and C-squares can give away only a corner that is still empty. All three of your moves touch a corner. Find the safe one.
lesson-beside-corners-3-right = The corner a1 is already yours, so b2 has nothing to give away.
lesson-beside-corners-3-wrong = The corner was empty, and Light took it. Which corner can't Light take?

lesson-stable-discs = Stable discs
lesson-stable-discs-1 = A stable disc is one that can never be flipped. A corner is stable, and so is a line of your discs that runs from it along an edge. Add a stable disc.
lesson-stable-discs-1-right = Your corner guards g8, so Light can never trap it. Those two discs are sure to count for you at the end.
lesson-stable-discs-1-wrong = Your move left a gap, and Light flipped your disc. Build out from your corner.
lesson-stable-discs-2 = Discs that you flip can become stable too. Find the move that gives you a line of five stable discs.
lesson-stable-discs-2-right = Your line runs unbroken from d1 to the corner h1, so none of those five discs can ever be flipped.
lesson-stable-discs-2-wrong = Light took the square that you needed. Look along the edge from your corner.
lesson-stable-discs-3 = You can take either of two corners. Choose the one that gives you more stable discs.
lesson-stable-discs-3-right = The corner joins up your discs on two edges. Six are now stable: d1 to h1, and h2.
lesson-stable-discs-3-wrong = Light flipped three of your edge discs. Which corner would make them safe?

lesson-mobility = Fewer discs, more moves
lesson-mobility-1 = The score matters only at the end. Until then, more discs give Light more to trap. Leave Light few moves: flip as few discs as you can.
lesson-mobility-1-right = You flipped one disc, and Light has only three moves, all beside empty corners. Any other move gave Light eight or more.
lesson-mobility-1-wrong = Flipping three discs gave Light many more moves. Flip fewer.
lesson-mobility-2 = Having many moves to choose from is called mobility. Light has little: only b1, b2 and b3. Find the move that gives Light no new ones.
lesson-mobility-2-right = Light is down to b1 and b2, both beside an empty corner. You have fewer discs, but far better choices.
lesson-mobility-2-wrong = Your move opened new moves for Light. Flip a disc that Light cannot get at.
lesson-mobility-3 = Light must move if it can, however bad the move. This time count Light's moves, not your flips: leave Light only the X-square g7.
lesson-mobility-3-right = Light's only move is g7, and then you can take the corner h8. That is how having few moves loses corners.
lesson-mobility-3-wrong = Light still had a choice. Flip the light discs that could trap yours.

lesson-quiet-moves = Quiet moves and walls
lesson-quiet-moves-1 = A quiet move flips only inside discs: ones that touch no empty square once you have played. It opens little for Light. Find the quiet move.
lesson-quiet-moves-1-right = You flipped only d4, which has discs all round it. Light has five moves; any other move gave Light nine or more.
lesson-quiet-moves-1-wrong = You flipped a disc next to empty squares. Look in the middle of the group.
lesson-quiet-moves-2 = A quiet move need not flip the fewest discs. What matters is that they are all inside ones. Find the quiet move.
lesson-quiet-moves-2-right = You flipped d4 and e4, and neither touches an empty square. No other move leaves Light so few choices.
lesson-quiet-moves-2-wrong = You flipped a disc on the outside. Look for a hollow in the group to fill.
lesson-quiet-moves-3 = Light's discs from c4 to g4 are a wall: Light cannot play above it, with nothing of yours there to trap. Move without flipping any of the wall.
lesson-quiet-moves-3-right = The wall stands, so Light has just three moves, all on row 7. You can still play above the wall later.
lesson-quiet-moves-3-wrong = You broke the wall and gave Light moves above it. Play behind it or beside it.

lesson-edges = Edges
lesson-edges-1 = A disc on an edge can be flipped only along that edge. Light is next to yours on the top edge, and threatens to trap it. Strike first.
lesson-edges-1-right = You have three discs on the top edge, and Light has none there to trap them with.
lesson-edges-1-wrong = Light trapped your edge disc. You could have done the same to Light's.
lesson-edges-2 = Before you play on an edge, look at Light's discs on it. Find the edge move that Light cannot flip straight back.
lesson-edges-2-right = The empty square between you and d1 keeps you safe for now: Light cannot trap f1 across a gap.
lesson-edges-2-wrong = Which edge move is out of reach of the light disc on that edge?
lesson-edges-3 = Keep your edge discs together, since Light can slip into a gap of one square. Add a disc to the right edge without leaving a gap.
lesson-edges-3-right = Your four discs from h2 to h5 form one block, with no gap for Light to get into.
lesson-edges-3-wrong = Look along the right edge. Which move adds to your block of discs there?

lesson-wedges = Wedges
lesson-wedges-1 = A wedge is an edge disc played between two of your opponent's. It is hard to flip, since the squares on both sides are taken. Play a wedge.
lesson-wedges-1-right = Your disc on a4 sits between two light ones, and Light has no room to trap it along the edge.
lesson-wedges-1-wrong = Light filled the gap first. Look for one empty square between light edge discs.
lesson-wedges-2 = From a wedge you can trap the discs beside it, and that can win a corner. Find the wedge that does.
lesson-wedges-2-right = Light cannot flip d1. Whatever Light plays, you can take the corner a1 next, by trapping b1 and c1.
lesson-wedges-2-wrong = Light closed the gap. Look along the edge that leads to a corner.
lesson-wedges-3 = Light has a corner, but has left a weak spot. Use a wedge to win a corner of your own.
lesson-wedges-3-right = Light cannot flip d1, and next you can take the corner h1 by trapping e1, f1 and g1.
lesson-wedges-3-wrong = Light filled the gap, and those edge discs are now stable. Get there first.

lesson-parity = Parity: the last move
lesson-parity-1 = Late in a game, the empty squares form groups, called regions. It pays to move last in each. Here there are two: find the way to move last in both.
lesson-parity-1-right = You took the lone square. Light must now enter the pair, and you get its last square, to win 35–29.
lesson-parity-1-wrong = You went first in the pair of squares. Make Light go first there instead.
lesson-parity-2 = If you take turns in a region with an odd number of empty squares, whoever starts also finishes. That is parity. Play in the odd region.
lesson-parity-2-right = Two pairs are left. Whichever Light enters, you answer in the same one, and with best play you win 33–31.
lesson-parity-2-wrong = Your region was even, so Light finished it. Count each one's empty squares.
lesson-parity-3 = Near the end, parity can matter more than a corner. Count the empty squares in each of the three regions, and play in the odd one.
lesson-parity-3-right = Light can have the corner a8, but only even regions are left, and Light must enter one first. With best play you win 34–30.
lesson-parity-3-wrong = Your region was even, so Light finished it. Count the unringed squares too.

lesson-counting = Counting an ending
lesson-counting-1 = With two squares left, you can count it out: what you flip, less what Light flips in reply. Find the move that wins.
lesson-counting-1-right = You flipped one, and Light flips just one from g7, so you win 33–31. The other way, you flip two but Light flips six.
lesson-counting-1-wrong = You flipped two, but Light flipped six. Count Light's reply as well.
lesson-counting-2 = At the very end, trust counting over any rule of thumb. It is 31 discs each. Count both moves and Light's replies, and find the win.
lesson-counting-2-right = You flipped three, and Light flips two from the corner, so you win 33–31. On the last move, a corner is just one disc.
lesson-counting-2-wrong = The corner flipped one, and Light's reply flipped three. Count the other way.
lesson-counting-3 = Three squares are left. For each move, count your flips, Light's reply, and who gets the last square. Only one move wins.
lesson-counting-3-right = You flipped only one. Light must play g7 and flips three, and then you flip four from g6, to win 34–30.
lesson-counting-3-wrong = Flipping more now lost in the end. Count all the way to the last square.
