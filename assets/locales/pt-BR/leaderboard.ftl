leaderboard-description = Os melhores jogadores
leaderboard-board = Por rating, por vitórias em um nível ou pelo maior degrau vencido no Adaptável
leaderboard-scope = Este servidor ou todos (padrão: este servidor)
leaderboard-of-ratings = Rating
scope-server = Servidor
scope-global = Global
scope-this-season = Esta temporada
scope-season = Temporada { $number }

ratings-in-server = Ratings · este servidor
ratings-in-season = Ratings · temporada { $number }
ratings-everywhere = Ratings · todos os servidores
wins-in-server = Vitórias contra a IA { $level } · este servidor
wins-in-season = Vitórias contra a IA { $level } · temporada { $number }
wins-everywhere = Vitórias contra a IA { $level } · todos os servidores
steps-in-server = Maior degrau vencido no Adaptável · este servidor
steps-in-season = Maior degrau vencido no Adaptável · temporada { $number }
steps-everywhere = Maior degrau vencido no Adaptável · todos os servidores
leaderboard-step = degrau **{ $step }**
leaderboard-no-step = nenhum degrau ainda
leaderboard-rating =
    { $games ->
        [0] **{ $rating }** · { $games } partidas
        [one] **{ $rating }** · { $games } partida
       *[other] **{ $rating }** · { $games } partidas
    }
leaderboard-tally = venceu **{ $won }**, perdeu { $lost }, empatou { $drawn }
leaderboard-own-rank = { $name }, você está em **{ $rank }º** de { $size }: { $score }
leaderboard-not-listed = { $name }, você não está neste ranking.
leaderboard-empty-season = Ninguém entrou neste ranking nessa temporada.
leaderboard-no-ratings = Ainda não há ninguém aqui. Estreie o ranking com `/reversi challenge`.
leaderboard-no-wins = Ainda não há ninguém aqui. Estreie o ranking com `/reversi play`.
leaderboard-footer = Página { $page } de { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Só partidas ranqueadas · ? indica rating provisório, listado após os consolidados

button-all-servers = Todos os servidores
button-this-server = Este servidor
menu-leaderboard = Ranking
menu-season = Temporada
