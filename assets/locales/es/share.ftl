share-moves =
    Las jugadas, tal como las leen los programas de Othello:
    ```
    { $moves }
    ```
share-alt = La partida completa, jugada a jugada
button-post = Publicar en X

post-won =
    { $teller ->
        [player] Gané { $own }–{ $other } una partida de Reversi (Othello).
       *[onlooker] Las Negras ganaron { $own }–{ $other } una partida de Reversi (Othello).
    }
post-won-against-ai =
    { $teller ->
        [player] Gané { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras ganaron { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-won-by-resignation =
    { $teller ->
        [player] Gané por abandono una partida de Reversi (Othello).
       *[onlooker] Las Negras ganaron por abandono una partida de Reversi (Othello).
    }
post-won-on-time =
    { $teller ->
        [player] Gané por tiempo una partida de Reversi (Othello).
       *[onlooker] Las Negras ganaron por tiempo una partida de Reversi (Othello).
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] Gané { $own }–{ $other }, con ayuda, una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras ganaron { $own }–{ $other }, con ayuda, una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-lost =
    { $teller ->
        [player] Perdí { $own }–{ $other } una partida de Reversi (Othello).
       *[onlooker] Las Negras perdieron { $own }–{ $other } una partida de Reversi (Othello).
    }
post-lost-against-ai =
    { $teller ->
        [player] Perdí { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras perdieron { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-lost-by-resignation =
    { $teller ->
        [player] Perdí por abandono una partida de Reversi (Othello).
       *[onlooker] Las Negras perdieron por abandono una partida de Reversi (Othello).
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] Perdí por abandono una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras perdieron por abandono una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-lost-on-time =
    { $teller ->
        [player] Perdí por tiempo una partida de Reversi (Othello).
       *[onlooker] Las Negras perdieron por tiempo una partida de Reversi (Othello).
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] Perdí por tiempo una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras perdieron por tiempo una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-drew =
    { $teller ->
        [player] Empaté { $own }–{ $other } una partida de Reversi (Othello).
       *[onlooker] Las Negras empataron { $own }–{ $other } una partida de Reversi (Othello).
    }
post-drew-against-ai =
    { $teller ->
        [player] Empaté { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Las Negras empataron { $own }–{ $other } una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
post-drew-by-agreement =
    { $teller ->
        [player] Empaté de mutuo acuerdo una partida de Reversi (Othello).
       *[onlooker] Las Negras empataron de mutuo acuerdo una partida de Reversi (Othello).
    }
post-aborted =
    { $teller ->
        [player] Se anuló mi partida de Reversi (Othello).
       *[onlooker] Se anuló una partida de Reversi (Othello).
    }
post-aborted-against-ai =
    { $teller ->
        [player] Se anuló mi partida de Reversi (Othello) contra la IA en nivel { $level }.
       *[onlooker] Se anuló una partida de Reversi (Othello) contra la IA en nivel { $level }.
    }
