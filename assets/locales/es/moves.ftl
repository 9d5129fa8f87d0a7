move-description = Haz una jugada con el teclado
move-square = Una casilla, como f5
move-not-a-square = Una casilla se escribe con una letra y un número, como `f5`.
move-refused = { $cause } Jugadas legales: { $squares }.

board-description = Trae tu tablero al final del canal
board-channel-closed = En este servidor se juega en { $channels }. Tu tablero está aquí: { $link }
board-stays-shared = Tu rival también juega en ese tablero, así que se queda allí: { $link }
