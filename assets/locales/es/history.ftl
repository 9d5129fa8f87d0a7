history-description = Consulta las partidas terminadas
history-empty = No hay partidas terminadas que mostrar. Empieza una con `/reversi play`.
history-title = Partidas terminadas
history-page = Página { $page }

side-won = Victoria { $own }–{ $other }
side-won-by-resignation = Victoria por abandono
side-won-on-time = Victoria por tiempo
side-assisted-win = Victoria con ayuda { $own }–{ $other }
side-lost = Derrota { $own }–{ $other }
side-lost-by-resignation = Derrota por abandono
side-lost-on-time = Derrota por tiempo
side-drew = Empate { $own }–{ $other }
side-drew-by-agreement = Empate de mutuo acuerdo
side-aborted = Anulada

history-line = `{ $number }` { $disc } **{ $outcome }** vs. { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** vs. { $opponent } (amistosa) · { $date }
history-label = { $number }. { $outcome } vs. { $opponent }
history-friendly-label = { $number }. { $outcome } vs. { $opponent } (amistosa)
menu-open-game = Abrir una partida…

replay-start = Jugada 0 de { $last }: posición inicial.
replay-move = Jugada { $moves } de { $last }: las { $colour } jugaron **{ $square }**.
replay-move-and-pass = Jugada { $moves } de { $last }: las { $colour } jugaron **{ $square }** y las { $other } pasaron.
button-all-games = Todas las partidas
button-export-games = Exportar
