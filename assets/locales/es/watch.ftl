watch-description = Las partidas en juego en este canal, sus hilos y sus torneos
watch-none = Ahora no se juega ninguna partida aquí. Empieza una con `/reversi play` o `/reversi challenge`.
watch-title =
    { $total ->
        [one] { $total } partida en juego
       *[other] { $total } partidas en juego
    }
watch-players = { $dark } vs. { $light }
link-watch = Ver
