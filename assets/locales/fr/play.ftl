play-description = Jouer contre l’IA
play-level = La force de l’IA (par défaut : ton dernier niveau)
play-someone-elses-game = C’était la partie de quelqu’un d’autre. Lance la tienne avec `/reversi play`.
