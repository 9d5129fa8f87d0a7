move-description = Play a move from the keyboard
move-square = A square, such as f5
move-not-a-square = A square is a letter and a digit, such as `f5`.
# $cause is a whole sentence.
move-refused = { $cause } The legal moves are { $squares }.

board-description = Bring your board back to the bottom of the channel
board-channel-closed = In this server, games are played in { $channels }. Your board is here: { $link }
board-stays-shared = Your opponent plays on that board too, so it stays there: { $link }
