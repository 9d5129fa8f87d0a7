watch-description = Laufende Partien in diesem Kanal, seinen Threads und Turnieren
watch-none = Hier läuft gerade keine Partie. `/reversi play` oder `/reversi challenge` startet eine.
watch-title =
    { $total ->
        [one] { $total } laufende Partie
       *[other] { $total } laufende Partien
    }
watch-players = { $dark } vs. { $light }
link-watch = Zusehen
