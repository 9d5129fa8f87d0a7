announcements-description = 優勝者、ランキング首位、デイリー問題をチャンネルでお知らせします
announcements-channel = 投稿先のチャンネル
announcements-off = True でお知らせを停止します
announcements-note = 勝利をお知らせするのは、お知らせを見られる全員が、対局のあったチャンネルも見られる場合だけです。

announce-starting-soon =
    ⏰ **{ $name }**は{ $when }に始まります。
    { $mentions }
announce-season = 🏁 **シーズン{ $number }が終了しました。**新しいシーズンの始まりです。
announce-by-rating = { $medal } **{ $name }** レート{ $rating }
announce-by-wins = { $level }AIに最多勝：**{ $name }**（{ $wins }勝）
announce-leader = 👑 **{ $name }**さんがレート{ $rating }で、このサーバーの首位に立ちました。
announce-master = 🎉 **{ $name }**さんがマスターAIに初勝利しました。
announce-puzzle = 🧩 **今日の問題**です。黒番で勝ってください。
announce-solvers =
    { $more ->
        [0] 昨日の正解者：{ $names }
       *[other] 昨日の正解者：{ $names }、ほか{ $more }人
    }
