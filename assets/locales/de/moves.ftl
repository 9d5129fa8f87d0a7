move-description = Einen Zug per Tastatur spielen
move-square = Ein Feld, etwa f5
move-not-a-square = Ein Feld besteht aus Buchstabe und Ziffer, etwa `f5`.
move-refused = { $cause } Mögliche Züge: { $squares }.

board-description = Dein Brett wieder ans Ende des Kanals holen
board-channel-closed = Auf diesem Server wird in { $channels } gespielt. Dein Brett ist hier: { $link }
board-stays-shared = Dein Gegner spielt auch auf diesem Brett, deshalb bleibt es dort: { $link }
