leaderboard-description = I migliori giocatori
leaderboard-board = Per rating, vittorie a un livello o grado più alto battuto in Adattivo
leaderboard-scope = Questo server o tutti (se omesso: questo server)
leaderboard-of-ratings = Rating
scope-server = Server
scope-global = Globale
scope-this-season = Questa stagione
scope-season = Stagione { $number }

ratings-in-server = Rating · questo server
ratings-in-season = Rating · stagione { $number }
ratings-everywhere = Rating · tutti i server
wins-in-server = Vittorie al livello { $level } · questo server
wins-in-season = Vittorie al livello { $level } · stagione { $number }
wins-everywhere = Vittorie al livello { $level } · tutti i server
steps-in-server = Grado più alto battuto in Adattivo · questo server
steps-in-season = Grado più alto battuto in Adattivo · stagione { $number }
steps-everywhere = Grado più alto battuto in Adattivo · tutti i server
leaderboard-step = grado **{ $step }**
leaderboard-no-step = ancora nessun grado
leaderboard-rating =
    { $games ->
        [one] **{ $rating }** · { $games } partita
       *[other] **{ $rating }** · { $games } partite
    }
leaderboard-tally = vinte **{ $won }**, perse { $lost }, patte { $drawn }
leaderboard-own-rank = { $name }, sei al **n. { $rank }** su { $size }: { $score }
leaderboard-not-listed = { $name }, non sei in questa classifica.
leaderboard-empty-season = In quella stagione non c'era nessuno in classifica.
leaderboard-no-ratings = Non c'è ancora nessuno. Comincia tu, con `/reversi challenge`.
leaderboard-no-wins = Non c'è ancora nessuno. Comincia tu, con `/reversi play`.
leaderboard-footer = Pagina { $page } di { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Solo partite ufficiali · ? indica un rating provvisorio, elencato dopo quelli consolidati

button-all-servers = Tutti i server
button-this-server = Questo server
menu-leaderboard = Classifica
menu-season = Stagione
