history-description = Look through finished games
history-empty = There are no finished games to show. `/reversi play` starts one.
history-title = Finished games
history-page = Page { $page }

side-won = Won { $own }–{ $other }
side-won-by-resignation = Won by resignation
side-won-on-time = Won on time
side-assisted-win = Won, assisted, { $own }–{ $other }
side-lost = Lost { $own }–{ $other }
side-lost-by-resignation = Lost by resignation
side-lost-on-time = Lost on time
side-drew = Drew { $own }–{ $other }
side-drew-by-agreement = Drew by agreement
side-aborted = Aborted

# $outcome is one of those above.
history-line = `{ $number }` { $disc } **{ $outcome }** v { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** v { $opponent } (friendly) · { $date }
# The same in a menu, which has no markup.
history-label = { $number }. { $outcome } v { $opponent }
history-friendly-label = { $number }. { $outcome } v { $opponent } (friendly)
menu-open-game = Open a game…

replay-start = Move 0 of { $last }: The start.
replay-move = Move { $moves } of { $last }: { $colour } played **{ $square }**.
replay-move-and-pass = Move { $moves } of { $last }: { $colour } played **{ $square }**, and { $other } passed.
button-all-games = All games
button-export-games = Export
