play-description = Gegen die KI spielen
play-level = Wie gut die KI spielt (Standard: letzte Stufe)
play-someone-elses-game = Das war nicht deine Partie. `/reversi play` startet deine eigene.
