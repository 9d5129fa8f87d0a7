play-description = Gioca contro l'IA
play-level = La forza dell'IA (se omesso: il tuo ultimo livello)
play-someone-elses-game = Quella partita era di un'altra persona. Iniziane una tua con `/reversi play`.
