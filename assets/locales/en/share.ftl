share-moves =
    The moves, as Othello programs read them:
    ```
    { $moves }
    ```
share-alt = The whole game, one move at a time
button-post = Post on X

## The post. Someone who did not play tells it from dark's side.

post-won =
    { $teller ->
        [player] I won { $own }–{ $other } at Reversi (Othello).
       *[onlooker] Dark won { $own }–{ $other } at Reversi (Othello).
    }
post-won-against-ai =
    { $teller ->
        [player] I won { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark won { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
    }
post-won-by-resignation =
    { $teller ->
        [player] I won by resignation at Reversi (Othello).
       *[onlooker] Dark won by resignation at Reversi (Othello).
    }
post-won-on-time =
    { $teller ->
        [player] I won on time at Reversi (Othello).
       *[onlooker] Dark won on time at Reversi (Othello).
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] I won, assisted, { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark won, assisted, { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
    }
post-lost =
    { $teller ->
        [player] I lost { $own }–{ $other } at Reversi (Othello).
       *[onlooker] Dark lost { $own }–{ $other } at Reversi (Othello).
    }
post-lost-against-ai =
    { $teller ->
        [player] I lost { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark lost { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
    }
post-lost-by-resignation =
    { $teller ->
        [player] I lost by resignation at Reversi (Othello).
       *[onlooker] Dark lost by resignation at Reversi (Othello).
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] I lost by resignation at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark lost by resignation at Reversi (Othello) against the { $level } AI.
    }
post-lost-on-time =
    { $teller ->
        [player] I lost on time at Reversi (Othello).
       *[onlooker] Dark lost on time at Reversi (Othello).
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] I lost on time at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark lost on time at Reversi (Othello) against the { $level } AI.
    }
post-drew =
    { $teller ->
        [player] I drew { $own }–{ $other } at Reversi (Othello).
       *[onlooker] Dark drew { $own }–{ $other } at Reversi (Othello).
    }
post-drew-against-ai =
    { $teller ->
        [player] I drew { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
       *[onlooker] Dark drew { $own }–{ $other } at Reversi (Othello) against the { $level } AI.
    }
post-drew-by-agreement =
    { $teller ->
        [player] I drew by agreement at Reversi (Othello).
       *[onlooker] Dark drew by agreement at Reversi (Othello).
    }
post-aborted =
    { $teller ->
        [player] My game of Reversi (Othello) was aborted.
       *[onlooker] A game of Reversi (Othello) was aborted.
    }
post-aborted-against-ai =
    { $teller ->
        [player] My game of Reversi (Othello) against the { $level } AI was aborted.
       *[onlooker] A game of Reversi (Othello) against the { $level } AI was aborted.
    }
