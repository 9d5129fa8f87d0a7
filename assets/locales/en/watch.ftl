watch-description = The live games of this channel, its threads and its tournaments
watch-none = No game is being played here just now. `/reversi play` or `/reversi challenge` starts one.
watch-title =
    { $total ->
        [one] { $total } live game
       *[other] { $total } live games
    }
watch-players = { $dark } v { $light }
link-watch = Watch
