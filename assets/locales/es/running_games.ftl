option-game = Qué partida, si tienes varias
game-label-your-move = { $colour } vs. { $opponent }, { $own }–{ $other }, tu turno
game-label-their-move = { $colour } vs. { $opponent }, { $own }–{ $other }, turno del rival
pick-no-games = No tienes partidas en curso. Empieza una con `/reversi play`.
pick-several-games = Tienes varias partidas en curso. Elige una con la opción `game`.
pick-several-turns = Es tu turno en varias partidas. Elige una con la opción `game`.
pick-unknown = Esa no es una de tus partidas en curso. Elige `game` en la lista.
