stats-description = Victorias, derrotas, rating, precisión y progreso
option-player = De quién (por defecto: tú)
stats-of-a-bot = Los bots no tienen estadísticas. Elige a un miembro.
stats-title = Estadísticas de Reversi
stats-empty = Aún no hay partidas que cuenten. Empieza una con `/reversi play`.
stats-against-members = Contra miembros
stats-against-level = Contra el nivel { $level }
stats-streak = Racha de victorias: { $streak } (récord: { $best })
stats-best-win = Mejor victoria: { $own }–{ $other }
stats-ratings = Rating: **{ $here }** aquí, **{ $global }** global
stats-global-rating = Rating global: **{ $global }**
stats-best-step = Máximo superado: { $step }
stats-learning = Progreso
stats-puzzles = Problemas
stats-solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
stats-trophies = 🏆 Trofeos
stats-openings = Aperturas más jugadas
stats-opening = { $name }: { $tally }
