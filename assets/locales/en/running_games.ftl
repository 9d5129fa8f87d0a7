option-game = Which game, if you have several
game-label-your-move = { $colour } v { $opponent }, { $own }–{ $other }, your move
game-label-their-move = { $colour } v { $opponent }, { $own }–{ $other }, their move
pick-no-games = You have no game going. `/reversi play` starts one.
pick-several-games = You have several games going. Choose one with the `game` option.
pick-several-turns = It's your move in several games. Choose one with the `game` option.
pick-unknown = That isn't one of your running games. Choose `game` from the list.
