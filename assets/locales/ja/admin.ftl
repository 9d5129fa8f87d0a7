admin-description = このサーバーのリバーシを管理します

admin-settings-description = このサーバーの設定を表示・変更します
admin-clock = 標準の持ち時間
admin-pings = このサーバーでプレイヤーにメンションで通知するかどうか
admin-cross-server = 他のサーバーのメンバーとの対局を許可するかどうか
admin-language = 対局の申し込みや大会など、チャンネルで共有される表示の言語
admin-language-of-starter = 始めた人の言語
admin-channels-description = 対局を始められるチャンネルを選びます
admin-add = リストに追加するチャンネル
admin-remove = リストから外すチャンネル
admin-clear = リストを空にして、どこでも対局を始められるようにします
admin-settings = **このサーバーのリバーシ設定**
    対局を始められる場所：{ $channels }
    言語：{ $language }
    標準の持ち時間：{ $clock }
    通知：{ $pings }
    サーバー間の対局：{ $across }
    お知らせ：{ $announcements }
    ロール：{ $roles }
admin-any-channel = すべてのチャンネル
admin-on = オン
admin-off = オフ

admin-unlist-description = メンバーをこのサーバーのランキングから外します
admin-relist-description = メンバーをこのサーバーのランキングに戻します
admin-player = 対象のメンバー
admin-unlisted = { $member }さんをこのサーバーのランキングから外しました。`/reversi-admin relist` で元に戻せます。
admin-relisted = { $member }さんは、このサーバーのランキングの掲載対象です。

admin-season-description = これまでの順位を残して、新しいシーズンを始めます
admin-season-question = シーズン{ $number }を終了しますか？このサーバーのレートとランキングはリセットされ、これまでの順位は `/reversi leaderboard` に残ります。全サーバー共通の戦績は変わりません。
button-new-season = 新シーズンを開始
admin-season-ended = シーズン{ $number }が終了しました。順位は `/reversi leaderboard` で見られます。

admin-export-description = このサーバーの棋譜をPGN形式でダウンロードします
export-empty = エクスポートできる終局済みの対局はまだありません。
export-file = { $count }局の棋譜です（古い順）。
export-alt = PGN形式の棋譜
export-event = Discordのリバーシ
