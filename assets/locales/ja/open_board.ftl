button-open-board = 盤面を開く
button-open-activity = Discordで開く
button-play-in-browser = ブラウザで対局
button-watch-in-browser = ブラウザで観戦

open-board-ready = 盤面の準備ができました。
open-board-launched = アクティビティが開かない場合は、ブラウザをお使いください。
open-board-warning = **ボタンのリンクは他の人に教えないでください。**開くとあなたとしてログインします。{ $minutes }分以内に1回だけ使えます。
open-board-watch = こちらは誰でも観戦できるリンクで、共有しても安全です： <{ $link }>
open-board-off = Web盤面はオフになっています。盤面の下のボタンはそのまま使えます。
open-board-no-launch = ここではアクティビティを開けません。`/reversi play` でチャット上の対局を始められます。
