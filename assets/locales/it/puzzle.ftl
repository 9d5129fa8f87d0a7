puzzle-description = Il finale del giorno, allenamento e problemi dalle tue partite
puzzle-difficulty = Problema del giorno, allenamento o tuoi errori (se omesso: del giorno)
# Lower case, since as $kind they follow "Problema".
puzzle-daily = del giorno
puzzle-easy = facile
puzzle-medium = medio
puzzle-hard = difficile

puzzle-title = Problema { $kind }
puzzle-task = **Il Nero muove e vince.** C'è una sola mossa giusta.
puzzle-daily-task = **Il Nero muove e vince.** C'è una sola mossa giusta, e hai un solo tentativo.
puzzle-still-winning = { $moves } Stai ancora vincendo.
puzzle-solved = Risolto! Vinci **{ $dark }–{ $light }**.
puzzle-loses = **{ $square }** perde. { puzzle-solution }
puzzle-only-draws = **{ $square }** porta solo alla patta. { puzzle-solution }
puzzle-solution = La sequenza giusta è `{ $line }`, che vince { $dark }–{ $light }.
puzzle-key = I numeri indicano il vantaggio finale dopo ogni mossa
puzzle-solution-step = Mossa { $number } di { $moves } della soluzione
puzzle-solution-end = Il Nero vince **{ $dark }–{ $light }**.
puzzle-retry-note = Il secondo tentativo non vale per la serie
puzzle-step-and-pass = { $square } (passa)
puzzle-daily-streak = Serie giornaliera { $streak } (record { $best })
puzzle-practice-streak = Serie in allenamento { $streak } (record { $best })
puzzle-next = Prossimo problema { $when }
puzzle-posted-solved = 🧩 { $member } ha risolto questo problema { $kind }.
puzzle-posted-failed = 🧩 Questo problema { $kind } ha avuto la meglio su { $member }.
button-solve = Risolvi
button-back-to-puzzle = Torna al problema
button-puzzle = Problema { $kind }

puzzle-caption-open = Muove e vince
puzzle-caption-solved = Risolto
puzzle-caption-failed = Non risolto
puzzle-caption-solution = Soluzione
