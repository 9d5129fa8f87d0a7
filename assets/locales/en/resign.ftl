resign-description = Give up a game
resign-question = Resign your game against **{ $opponent }**? It counts as a loss.
resign-question-early = Resign your game against **{ $opponent }**? It has hardly begun, so it won't count.
resign-question-friendly = Resign your game against **{ $opponent }**? It is a friendly game, so it won't count.
resign-new-game-note = New game resigns and starts another.
resign-done = You resigned.
resign-aborted = The game is aborted, and counts nowhere.
resign-restart-uncertain = My records are slow just now. If no new board appears, use `/reversi play`.
