room-description = どのサーバーの友達とも対局できるコードを作ります。相手にあなたの名前が表示されます
join-description = 友達のルームに入ります。相手にあなたの名前が表示されます
join-code = ルームのコード
join-not-a-code = ルームのコードは英数字6文字です。友達に確認してください。
