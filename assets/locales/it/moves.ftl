move-description = Gioca una mossa da tastiera
move-square = Una casella, come f5
move-not-a-square = Una casella si indica con una lettera e una cifra, come `f5`.
move-refused = { $cause } Mosse legali: { $squares }.

board-description = Riporta la tua scacchiera in fondo al canale
board-channel-closed = In questo server si gioca in { $channels }. La tua scacchiera è qui: { $link }
board-stays-shared = Su quella scacchiera gioca anche il tuo avversario, quindi resta dov'è: { $link }
