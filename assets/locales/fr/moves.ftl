move-description = Jouer un coup au clavier
move-square = Une case, comme f5
move-not-a-square = Une case s’écrit avec une lettre et un chiffre, comme `f5`.
move-refused = { $cause } Tu peux jouer : { $squares }.

board-description = Ramener ton othellier en bas du salon
board-channel-closed = Sur ce serveur, les parties se jouent dans { $channels }. Ton othellier est ici : { $link }
board-stays-shared = Ton adversaire joue aussi sur cet othellier, qui reste donc à sa place : { $link }
