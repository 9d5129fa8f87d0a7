hint-question = Take a hint? { $cost }
undo-question = Take back your last move? { $cost }
assistance-cost-rated = The game then counts as assisted: a win or draw stays off your record and the leaderboards, but a loss still counts.
assistance-cost-friendly = The game is then shown as assisted.
hint = Try **{ $square }**.
hint-no-merit = The engine expects the best final score from it.
hint-book = It is the opening book's best move.
undo-done = Your last move is taken back.
