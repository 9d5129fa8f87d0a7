watch-description = このチャンネルと、そのスレッドや大会で進行中の対局を表示します
watch-none = 今ここで進行中の対局はありません。`/reversi play` か `/reversi challenge` で始められます。
watch-title = 進行中の対局（{ $total }局）
watch-players = { $dark } vs { $light }
link-watch = 観戦
