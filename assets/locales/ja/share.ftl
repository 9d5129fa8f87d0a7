share-moves =
    オセロソフトで読み込める棋譜です：
    ```
    { $moves }
    ```
share-alt = 対局全体を1手ずつ再生
button-post = Xに投稿

post-won =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、{ $own }–{ $other }で勝ちました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が{ $own }–{ $other }で勝ちました。
    }
post-won-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIに{ $own }–{ $other }で勝ちました。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIに{ $own }–{ $other }で勝ちました。
    }
post-won-by-resignation =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、相手の投了で勝ちました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が相手の投了で勝ちました。
    }
post-won-on-time =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、相手の時間切れで勝ちました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が相手の時間切れで勝ちました。
    }
post-assisted-win-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIに{ $own }–{ $other }で勝ちました（アシストあり）。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIに{ $own }–{ $other }で勝ちました（アシストあり）。
    }
post-lost =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、{ $own }–{ $other }で負けました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が{ $own }–{ $other }で負けました。
    }
post-lost-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIに{ $own }–{ $other }で負けました。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIに{ $own }–{ $other }で負けました。
    }
post-lost-by-resignation =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、投了しました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が投了しました。
    }
post-lost-by-resignation-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIと対局し、投了しました。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIと対局し、投了しました。
    }
post-lost-on-time =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、時間切れで負けました。
       *[onlooker] リバーシ（オセロ）の対局で、黒が時間切れで負けました。
    }
post-lost-on-time-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIに時間切れで負けました。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIに時間切れで負けました。
    }
post-drew =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、{ $own }–{ $other }で引き分けました。
       *[onlooker] リバーシ（オセロ）の対局で、黒と白が{ $own }–{ $other }で引き分けました。
    }
post-drew-against-ai =
    { $teller ->
        [player] リバーシ（オセロ）で{ $level }AIと{ $own }–{ $other }で引き分けました。
       *[onlooker] リバーシ（オセロ）で、黒が{ $level }AIと{ $own }–{ $other }で引き分けました。
    }
post-drew-by-agreement =
    { $teller ->
        [player] リバーシ（オセロ）で対局し、合意により引き分けました。
       *[onlooker] リバーシ（オセロ）の対局で、黒と白が合意により引き分けました。
    }
post-aborted =
    { $teller ->
        [player] 私のリバーシ（オセロ）の対局は、不成立になりました。
       *[onlooker] リバーシ（オセロ）の対局は、不成立になりました。
    }
post-aborted-against-ai =
    { $teller ->
        [player] 私と{ $level }AIのリバーシ（オセロ）の対局は、不成立になりました。
       *[onlooker] 黒と{ $level }AIのリバーシ（オセロ）の対局は、不成立になりました。
    }
