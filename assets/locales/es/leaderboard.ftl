leaderboard-description = Los mejores jugadores
leaderboard-board = Por rating, por victorias en un nivel o por el escalón más alto superado en Adaptativo
leaderboard-scope = Este servidor o todos (por defecto: este servidor)
leaderboard-of-ratings = Rating
scope-server = Servidor
scope-global = Global
scope-this-season = Esta temporada
scope-season = Temporada { $number }

ratings-in-server = Ratings · este servidor
ratings-in-season = Ratings · temporada { $number }
ratings-everywhere = Ratings · todos los servidores
wins-in-server = Victorias en nivel { $level } · este servidor
wins-in-season = Victorias en nivel { $level } · temporada { $number }
wins-everywhere = Victorias en nivel { $level } · todos los servidores
steps-in-server = Escalón más alto superado en Adaptativo · este servidor
steps-in-season = Escalón más alto superado en Adaptativo · temporada { $number }
steps-everywhere = Escalón más alto superado en Adaptativo · todos los servidores
leaderboard-step = escalón **{ $step }**
leaderboard-no-step = aún sin escalón
leaderboard-rating =
    { $games ->
        [one] **{ $rating }** · { $games } partida
       *[other] **{ $rating }** · { $games } partidas
    }
leaderboard-tally =
    { $won ->
        [one] **{ $won }** victoria
       *[other] **{ $won }** victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }
leaderboard-own-rank = { $name }, estás en el puesto **{ $rank }** de { $size }: { $score }
leaderboard-not-listed = { $name }, no figuras en este ranking.
leaderboard-empty-season = Nadie entró en este ranking esa temporada.
leaderboard-no-ratings = Aún no hay nadie aquí. Estrena el ranking con `/reversi challenge`.
leaderboard-no-wins = Aún no hay nadie aquí. Estrena el ranking con `/reversi play`.
leaderboard-footer = Página { $page } de { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Solo partidas puntuables · ? indica un rating provisional, que va después de los consolidados

button-all-servers = Todos los servidores
button-this-server = Este servidor
menu-leaderboard = Ranking
menu-season = Temporada
