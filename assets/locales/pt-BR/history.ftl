history-description = Consulte partidas encerradas
history-empty = Não há partidas encerradas para mostrar. Comece uma com `/reversi play`.
history-title = Partidas encerradas
history-page = Página { $page }

side-won = Vitória por { $own }–{ $other }
side-won-by-resignation = Vitória por desistência
side-won-on-time = Vitória por tempo
side-assisted-win = Vitória com ajuda por { $own }–{ $other }
side-lost = Derrota por { $own }–{ $other }
side-lost-by-resignation = Derrota por desistência
side-lost-on-time = Derrota por tempo
side-drew = Empate em { $own }–{ $other }
side-drew-by-agreement = Empate por acordo
side-aborted = Partida anulada

history-line = `{ $number }` { $disc } **{ $outcome }** contra { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** contra { $opponent } (amistosa) · { $date }
history-label = { $number }. { $outcome } contra { $opponent }
history-friendly-label = { $number }. { $outcome } contra { $opponent } (amistosa)
menu-open-game = Abrir uma partida…

replay-start = Lance 0 de { $last }: posição inicial.
replay-move = Lance { $moves } de { $last }: { $colour } jogou **{ $square }**.
replay-move-and-pass = Lance { $moves } de { $last }: { $colour } jogou **{ $square }**, e { $other } passou.
button-all-games = Todas as partidas
button-export-games = Exportar
