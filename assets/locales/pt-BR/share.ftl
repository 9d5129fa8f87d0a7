share-moves =
    Os lances, no formato que os programas de Othello leem:
    ```
    { $moves }
    ```
share-alt = A partida inteira, lance a lance
button-post = Postar no X

post-won =
    { $teller ->
        [player] Venci por { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto venceu por { $own }–{ $other } no Reversi (Othello).
    }
post-won-against-ai =
    { $teller ->
        [player] Venci a IA { $level } por { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto venceu a IA { $level } por { $own }–{ $other } no Reversi (Othello).
    }
post-won-by-resignation =
    { $teller ->
        [player] Venci por desistência no Reversi (Othello).
       *[onlooker] O Preto venceu por desistência no Reversi (Othello).
    }
post-won-on-time =
    { $teller ->
        [player] Venci por tempo no Reversi (Othello).
       *[onlooker] O Preto venceu por tempo no Reversi (Othello).
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] Venci, com ajuda, a IA { $level } por { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto venceu, com ajuda, a IA { $level } por { $own }–{ $other } no Reversi (Othello).
    }
post-lost =
    { $teller ->
        [player] Perdi por { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto perdeu por { $own }–{ $other } no Reversi (Othello).
    }
post-lost-against-ai =
    { $teller ->
        [player] Perdi para a IA { $level } por { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto perdeu para a IA { $level } por { $own }–{ $other } no Reversi (Othello).
    }
post-lost-by-resignation =
    { $teller ->
        [player] Perdi por desistência no Reversi (Othello).
       *[onlooker] O Preto perdeu por desistência no Reversi (Othello).
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] Perdi para a IA { $level } por desistência no Reversi (Othello).
       *[onlooker] O Preto perdeu para a IA { $level } por desistência no Reversi (Othello).
    }
post-lost-on-time =
    { $teller ->
        [player] Perdi por tempo no Reversi (Othello).
       *[onlooker] O Preto perdeu por tempo no Reversi (Othello).
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] Perdi para a IA { $level } por tempo no Reversi (Othello).
       *[onlooker] O Preto perdeu para a IA { $level } por tempo no Reversi (Othello).
    }
post-drew =
    { $teller ->
        [player] Empatei em { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto empatou em { $own }–{ $other } no Reversi (Othello).
    }
post-drew-against-ai =
    { $teller ->
        [player] Empatei com a IA { $level } em { $own }–{ $other } no Reversi (Othello).
       *[onlooker] O Preto empatou com a IA { $level } em { $own }–{ $other } no Reversi (Othello).
    }
post-drew-by-agreement =
    { $teller ->
        [player] Empatei por acordo no Reversi (Othello).
       *[onlooker] O Preto empatou por acordo no Reversi (Othello).
    }
post-aborted =
    { $teller ->
        [player] Minha partida de Reversi (Othello) foi anulada.
       *[onlooker] A partida de Reversi (Othello) foi anulada.
    }
post-aborted-against-ai =
    { $teller ->
        [player] Minha partida de Reversi (Othello) contra a IA { $level } foi anulada.
       *[onlooker] A partida de Reversi (Othello) contra a IA { $level } foi anulada.
    }
