watch-description = Les parties en direct de ce salon, de ses fils et de ses tournois
watch-none = Aucune partie ne se joue ici pour l’instant. Lances-en une avec `/reversi play` ou `/reversi challenge`.
watch-title =
    { $total ->
        [one] { $total } partie en direct
       *[other] { $total } parties en direct
    }
watch-players = { $dark } contre { $light }
link-watch = Regarder
