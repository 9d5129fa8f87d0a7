play-description = Jogue contra a IA
play-level = A força da IA (padrão: seu último nível)
play-someone-elses-game = Essa partida era de outra pessoa. Comece a sua com `/reversi play`.
