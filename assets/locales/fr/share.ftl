share-moves =
    Les coups, tels que les lisent les programmes d’Othello :
    ```
    { $moves }
    ```
share-alt = Toute la partie, coup par coup
button-post = Publier sur X

post-won =
    { $teller ->
        [player] J’ai gagné { $own }–{ $other } au Reversi (Othello).
       *[onlooker] Noir a gagné { $own }–{ $other } au Reversi (Othello).
    }
post-won-against-ai =
    { $teller ->
        [player] J’ai gagné { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a gagné { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-won-by-resignation =
    { $teller ->
        [player] J’ai gagné par abandon au Reversi (Othello).
       *[onlooker] Noir a gagné par abandon au Reversi (Othello).
    }
post-won-on-time =
    { $teller ->
        [player] J’ai gagné au temps au Reversi (Othello).
       *[onlooker] Noir a gagné au temps au Reversi (Othello).
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] J’ai gagné { $own }–{ $other }, avec de l’aide, au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a gagné { $own }–{ $other }, avec de l’aide, au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-lost =
    { $teller ->
        [player] J’ai perdu { $own }–{ $other } au Reversi (Othello).
       *[onlooker] Noir a perdu { $own }–{ $other } au Reversi (Othello).
    }
post-lost-against-ai =
    { $teller ->
        [player] J’ai perdu { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a perdu { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-lost-by-resignation =
    { $teller ->
        [player] J’ai perdu par abandon au Reversi (Othello).
       *[onlooker] Noir a perdu par abandon au Reversi (Othello).
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] J’ai perdu par abandon au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a perdu par abandon au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-lost-on-time =
    { $teller ->
        [player] J’ai perdu au temps au Reversi (Othello).
       *[onlooker] Noir a perdu au temps au Reversi (Othello).
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] J’ai perdu au temps au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a perdu au temps au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-drew =
    { $teller ->
        [player] J’ai fait nulle { $own }–{ $other } au Reversi (Othello).
       *[onlooker] Noir a fait nulle { $own }–{ $other } au Reversi (Othello).
    }
post-drew-against-ai =
    { $teller ->
        [player] J’ai fait nulle { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
       *[onlooker] Noir a fait nulle { $own }–{ $other } au Reversi (Othello) contre l’IA, niveau { $level }.
    }
post-drew-by-agreement =
    { $teller ->
        [player] J’ai fait nulle par accord mutuel au Reversi (Othello).
       *[onlooker] Noir a fait nulle par accord mutuel au Reversi (Othello).
    }
post-aborted =
    { $teller ->
        [player] Ma partie de Reversi (Othello) a été annulée.
       *[onlooker] Une partie de Reversi (Othello) a été annulée.
    }
post-aborted-against-ai =
    { $teller ->
        [player] Ma partie de Reversi (Othello) contre l’IA { $level } a été annulée.
       *[onlooker] Une partie de Reversi (Othello) contre l’IA { $level } a été annulée.
    }
