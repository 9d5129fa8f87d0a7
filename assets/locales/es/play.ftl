play-description = Juega contra la IA
play-level = La fuerza de la IA (por defecto: tu último nivel)
play-someone-elses-game = Esa partida era de otra persona. Empieza la tuya con `/reversi play`.
