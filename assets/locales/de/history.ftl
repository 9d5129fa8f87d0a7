history-description = Beendete Partien durchsehen
history-empty = Es gibt keine beendeten Partien zu zeigen. `/reversi play` startet eine.
history-title = Beendete Partien
history-page = Seite { $page }

side-won = Sieg { $own }–{ $other }
side-won-by-resignation = Sieg durch Aufgabe
side-won-on-time = Sieg auf Zeit
side-assisted-win = Sieg mit Hilfe { $own }–{ $other }
side-lost = Niederlage { $own }–{ $other }
side-lost-by-resignation = Aufgegeben
side-lost-on-time = Niederlage auf Zeit
side-drew = Remis { $own }–{ $other }
side-drew-by-agreement = Vereinbartes Remis
side-aborted = Abbruch

history-line = `{ $number }` { $disc } **{ $outcome }** gegen { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** gegen { $opponent } (ungewertet) · { $date }
history-label = { $number }. { $outcome } gegen { $opponent }
history-friendly-label = { $number }. { $outcome } gegen { $opponent } (ungewertet)
menu-open-game = Partie öffnen…

replay-start = Zug 0 von { $last }: die Ausgangsstellung.
replay-move = Zug { $moves } von { $last }: { $colour } spielte **{ $square }**.
replay-move-and-pass = Zug { $moves } von { $last }: { $colour } spielte **{ $square }**, { $other } musste passen.
button-all-games = Alle Partien
button-export-games = Export
