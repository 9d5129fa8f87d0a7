option-game = Welche Partie, falls du mehrere hast
game-label-your-move = { $colour } gegen { $opponent }, { $own }–{ $other }, dein Zug
game-label-their-move = { $colour } gegen { $opponent }, { $own }–{ $other }, Gegner zieht
pick-no-games = Du hast keine laufende Partie. `/reversi play` startet eine.
pick-several-games = Du hast mehrere laufende Partien. Wähle eine mit der Option `game`.
pick-several-turns = Du bist in mehreren Partien am Zug. Wähle eine mit der Option `game`.
pick-unknown = Das ist keine deiner laufenden Partien. Wähle `game` aus der Liste.
