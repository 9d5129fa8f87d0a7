watch-description = Partidas ao vivo deste canal e dos seus tópicos e torneios
watch-none = Ninguém está jogando aqui agora. Comece uma partida com `/reversi play` ou `/reversi challenge`.
watch-title =
    { $total ->
        [one] { $total } partida ao vivo
       *[other] { $total } partidas ao vivo
    }
watch-players = { $dark } x { $light }
link-watch = Assistir
