cannot-post = { $channel }に私から投稿する必要がありますが、権限が足りません（{ $permissions }）。
server-not-read = このサーバーのロールとチャンネルの情報をDiscordから取得できませんでした。少し待ってからお試しください。

permission-view-channel = チャンネルを見る
permission-send-messages = メッセージを送信
permission-create-threads = 公開スレッドの作成
permission-send-in-threads = スレッドでメッセージを送信
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
