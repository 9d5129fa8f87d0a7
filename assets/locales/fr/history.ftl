history-description = Parcourir les parties terminées
history-empty = Aucune partie terminée à afficher. Lances-en une avec `/reversi play`.
history-title = Parties terminées
history-page = Page { $page }

side-won = Victoire { $own }–{ $other }
side-won-by-resignation = Victoire par abandon
side-won-on-time = Victoire au temps
side-assisted-win = Victoire assistée { $own }–{ $other }
side-lost = Défaite { $own }–{ $other }
side-lost-by-resignation = Défaite par abandon
side-lost-on-time = Défaite au temps
side-drew = Nulle { $own }–{ $other }
side-drew-by-agreement = Nulle par accord mutuel
side-aborted = Partie annulée

history-line = `{ $number }` { $disc } **{ $outcome }** contre { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** contre { $opponent } (amicale) · { $date }
history-label = { $number }. { $outcome } contre { $opponent }
history-friendly-label = { $number }. { $outcome } contre { $opponent } (amicale)
menu-open-game = Ouvrir une partie…

replay-start = Coup 0 sur { $last } : position de départ.
replay-move = Coup { $moves } sur { $last } : { $colour } a joué **{ $square }**.
replay-move-and-pass = Coup { $moves } sur { $last } : { $colour } a joué **{ $square }**, et { $other } a passé.
button-all-games = Toutes les parties
button-export-games = Exporter
