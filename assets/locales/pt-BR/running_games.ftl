option-game = Qual partida, se você tiver várias
game-label-your-move = { $colour } contra { $opponent }, { $own }–{ $other }, sua vez
game-label-their-move = { $colour } contra { $opponent }, { $own }–{ $other }, vez do adversário
pick-no-games = Você não tem partida em andamento. Comece uma com `/reversi play`.
pick-several-games = Você tem várias partidas em andamento. Escolha uma na opção `game`.
pick-several-turns = É sua vez em várias partidas. Escolha uma na opção `game`.
pick-unknown = Essa não é uma das suas partidas em andamento. Escolha `game` na lista.
