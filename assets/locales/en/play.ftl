play-description = Play against the AI
play-level = How strong the AI is (default: your last level)
play-someone-elses-game = That was someone else's game. `/reversi play` starts your own.
