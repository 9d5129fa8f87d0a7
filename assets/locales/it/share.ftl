share-moves =
    Le mosse, come le leggono i programmi di Othello:
    ```
    { $moves }
    ```
share-alt = Tutta la partita, una mossa alla volta
button-post = Pubblica su X

post-won =
    { $teller ->
        [player] Ho vinto { $own }–{ $other } a Reversi (Othello).
       *[onlooker] Il Nero ha vinto { $own }–{ $other } a Reversi (Othello).
    }
post-won-against-ai =
    { $teller ->
        [player] Ho vinto { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha vinto { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-won-by-resignation =
    { $teller ->
        [player] Ho vinto per abbandono a Reversi (Othello).
       *[onlooker] Il Nero ha vinto per abbandono a Reversi (Othello).
    }
post-won-on-time =
    { $teller ->
        [player] Ho vinto per il tempo a Reversi (Othello).
       *[onlooker] Il Nero ha vinto per il tempo a Reversi (Othello).
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] Ho vinto { $own }–{ $other } una partita assistita a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha vinto { $own }–{ $other } una partita assistita a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-lost =
    { $teller ->
        [player] Ho perso { $own }–{ $other } a Reversi (Othello).
       *[onlooker] Il Nero ha perso { $own }–{ $other } a Reversi (Othello).
    }
post-lost-against-ai =
    { $teller ->
        [player] Ho perso { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha perso { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-lost-by-resignation =
    { $teller ->
        [player] Ho perso per abbandono a Reversi (Othello).
       *[onlooker] Il Nero ha perso per abbandono a Reversi (Othello).
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] Ho perso per abbandono a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha perso per abbandono a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-lost-on-time =
    { $teller ->
        [player] Ho perso per il tempo a Reversi (Othello).
       *[onlooker] Il Nero ha perso per il tempo a Reversi (Othello).
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] Ho perso per il tempo a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha perso per il tempo a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-drew =
    { $teller ->
        [player] Ho pattato { $own }–{ $other } a Reversi (Othello).
       *[onlooker] Il Nero ha pattato { $own }–{ $other } a Reversi (Othello).
    }
post-drew-against-ai =
    { $teller ->
        [player] Ho pattato { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
       *[onlooker] Il Nero ha pattato { $own }–{ $other } a Reversi (Othello) contro l'IA di livello { $level }.
    }
post-drew-by-agreement =
    { $teller ->
        [player] Ho concordato la patta a Reversi (Othello).
       *[onlooker] Il Nero ha concordato la patta a Reversi (Othello).
    }
post-aborted =
    { $teller ->
        [player] La mia partita a Reversi (Othello) è stata annullata.
       *[onlooker] La partita del Nero a Reversi (Othello) è stata annullata.
    }
post-aborted-against-ai =
    { $teller ->
        [player] La mia partita a Reversi (Othello) contro l'IA di livello { $level } è stata annullata.
       *[onlooker] La partita del Nero a Reversi (Othello) contro l'IA di livello { $level } è stata annullata.
    }
