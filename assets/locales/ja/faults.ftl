unknown-command = そのコマンドはありません。一覧は `/reversi help` で見られます。
unknown-control = そのボタンは認識できません。`/reversi board` で対局を呼び戻すか、`/reversi play` で新しく始めてください。
unknown-choice = `{ $option }` は、Discordに表示される候補から選んでください。
unknown-member = そのメンバーが見つかりません。

fault-ours = こちらでエラーが発生しました。もう一度お試しください。
fault-no-records = データにアクセスできませんでした。少し待ってからお試しください。
fault-board-may-come = データの処理が遅れています。操作が受け付けられていれば、まもなくここに表示されます。
fault-saved = 保存はできましたが、まだ表示できません。
fault-uncertain = データの処理が遅れていて、操作が受け付けられたかどうか分かりません。少し待ってから確認してください。
