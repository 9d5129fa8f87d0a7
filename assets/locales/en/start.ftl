### What the commands that start a game share.

option-colour = Your colour; dark moves first (default: take turns)
option-clock = How much time the players have
option-opening = Balanced, for a random even start; or a name or moves such as f5d6c3, for a friendly game
option-rated = False makes it a friendly game (default: True)
option-where = Where the board goes (default: here)
place-here = Here
place-thread = Thread
place-private = Private
opening-balanced = Balanced
opening-xot = Balanced: a random even start, as in XOT
opening-advice = Choose `Balanced` or a name from the list, or give moves from the start, such as `f5d6c3`.
opening-not-a-square = In that `opening`, move { $number } is not a square from a1 to h8. { opening-advice }
opening-after-the-end = In that `opening`, move { $number } is illegal: the game is over. { opening-advice }
opening-square-taken = In that `opening`, move { $number } is illegal: { $square } is taken. { opening-advice }
opening-no-flips = In that `opening`, move { $number } is illegal: { $square } flips no disc. { opening-advice }

## When a thread was asked for, and cannot be had.

no-thread-in-dm = Playing here, because DMs have no threads.
no-thread-not-a-member = Playing here, because I am not a member of this server.
no-thread-in-this-channel = Playing here, because a thread cannot be opened inside this channel.
no-thread-permission = Playing here, because a thread needs a permission that I lack ({ $permissions }).
no-thread-refused = Playing here, because Discord would not let me open a thread.
no-thread-ping = { $invitee }, you are challenged to Reversi: { $link }
