option-game = La partie, si tu en as plusieurs
game-label-your-move = { $colour } contre { $opponent }, { $own }–{ $other }, à toi
game-label-their-move = { $colour } contre { $opponent }, { $own }–{ $other }, à l’adversaire
pick-no-games = Tu n’as aucune partie en cours. Lances-en une avec `/reversi play`.
pick-several-games = Tu as plusieurs parties en cours. Choisis-en une avec l’option `game`.
pick-several-turns = C’est à toi de jouer dans plusieurs parties. Choisis-en une avec l’option `game`.
pick-unknown = Ce n’est pas une de tes parties en cours. Choisis `game` dans la liste.
