share-moves =
    Die Züge, wie Othello-Programme sie lesen:
    ```
    { $moves }
    ```
share-alt = Die ganze Partie, Zug für Zug
button-post = Auf X posten

post-won =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) { $own }–{ $other } gewonnen.
       *[onlooker] Schwarz hat beim Reversi (Othello) { $own }–{ $other } gewonnen.
    }
post-won-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) { $own }–{ $other } gegen die KI (Stufe { $level }) gewonnen.
       *[onlooker] Schwarz hat beim Reversi (Othello) { $own }–{ $other } gegen die KI (Stufe { $level }) gewonnen.
    }
post-won-by-resignation =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) durch Aufgabe gewonnen.
       *[onlooker] Schwarz hat beim Reversi (Othello) durch Aufgabe gewonnen.
    }
post-won-on-time =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) auf Zeit gewonnen.
       *[onlooker] Schwarz hat beim Reversi (Othello) auf Zeit gewonnen.
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) mit Hilfe { $own }–{ $other } gegen die KI (Stufe { $level }) gewonnen.
       *[onlooker] Schwarz hat beim Reversi (Othello) mit Hilfe { $own }–{ $other } gegen die KI (Stufe { $level }) gewonnen.
    }
post-lost =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) { $own }–{ $other } verloren.
       *[onlooker] Schwarz hat beim Reversi (Othello) { $own }–{ $other } verloren.
    }
post-lost-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) { $own }–{ $other } gegen die KI (Stufe { $level }) verloren.
       *[onlooker] Schwarz hat beim Reversi (Othello) { $own }–{ $other } gegen die KI (Stufe { $level }) verloren.
    }
post-lost-by-resignation =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) aufgegeben.
       *[onlooker] Schwarz hat beim Reversi (Othello) aufgegeben.
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) gegen die KI (Stufe { $level }) aufgegeben.
       *[onlooker] Schwarz hat beim Reversi (Othello) gegen die KI (Stufe { $level }) aufgegeben.
    }
post-lost-on-time =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) auf Zeit verloren.
       *[onlooker] Schwarz hat beim Reversi (Othello) auf Zeit verloren.
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) gegen die KI (Stufe { $level }) auf Zeit verloren.
       *[onlooker] Schwarz hat beim Reversi (Othello) gegen die KI (Stufe { $level }) auf Zeit verloren.
    }
post-drew =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) { $own }–{ $other } remis gespielt.
       *[onlooker] Schwarz hat beim Reversi (Othello) { $own }–{ $other } remis gespielt.
    }
post-drew-against-ai =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) gegen die KI (Stufe { $level }) { $own }–{ $other } remis gespielt.
       *[onlooker] Schwarz hat beim Reversi (Othello) gegen die KI (Stufe { $level }) { $own }–{ $other } remis gespielt.
    }
post-drew-by-agreement =
    { $teller ->
        [player] Ich habe beim Reversi (Othello) ein Remis vereinbart.
       *[onlooker] Schwarz hat beim Reversi (Othello) ein Remis vereinbart.
    }
post-aborted =
    { $teller ->
        [player] Meine Partie Reversi (Othello) wurde abgebrochen.
       *[onlooker] Eine Partie Reversi (Othello) wurde abgebrochen.
    }
post-aborted-against-ai =
    { $teller ->
        [player] Meine Partie Reversi (Othello) gegen die KI (Stufe { $level }) wurde abgebrochen.
       *[onlooker] Eine Partie Reversi (Othello) gegen die KI (Stufe { $level }) wurde abgebrochen.
    }
