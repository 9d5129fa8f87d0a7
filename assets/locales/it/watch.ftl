watch-description = Le partite in corso nel canale, nei suoi thread e nei suoi tornei
watch-none = Al momento qui non ci sono partite in corso. Iniziane una con `/reversi play` o `/reversi challenge`.
watch-title =
    { $total ->
        [one] { $total } partita in corso
       *[other] { $total } partite in corso
    }
watch-players = { $dark } vs { $light }
link-watch = Guarda
