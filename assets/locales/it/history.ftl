history-description = Sfoglia le partite concluse
history-empty = Non ci sono partite concluse da mostrare. Iniziane una con `/reversi play`.
history-title = Partite concluse
history-page = Pagina { $page }

side-won = Vinta { $own }–{ $other }
side-won-by-resignation = Vinta per abbandono
side-won-on-time = Vinta per il tempo
side-assisted-win = Vinta { $own }–{ $other } (assistita)
side-lost = Persa { $own }–{ $other }
side-lost-by-resignation = Persa per abbandono
side-lost-on-time = Persa per il tempo
side-drew = Patta { $own }–{ $other }
side-drew-by-agreement = Patta d'accordo
side-aborted = Annullata

history-line = `{ $number }` { $disc } **{ $outcome }** contro { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** contro { $opponent } (amichevole) · { $date }
history-label = { $number }. { $outcome } vs { $opponent }
history-friendly-label = { $number }. { $outcome } vs { $opponent } (amichevole)
menu-open-game = Apri una partita…

replay-start = Mossa 0 di { $last }: posizione iniziale.
replay-move = Mossa { $moves } di { $last }: il { $colour } ha giocato **{ $square }**.
replay-move-and-pass = Mossa { $moves } di { $last }: il { $colour } ha giocato **{ $square }** e il { $other } ha passato.
button-all-games = Tutte le partite
button-export-games = Esporta
