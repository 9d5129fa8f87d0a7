invitation-challenge =
    { $invitee }さん、{ $host }さんからリバーシの対局の申し込みです！
    期限：{ $until }
invitation-open-challenge =
    { $host }さんがリバーシの対局相手を募集しています。どなたでもどうぞ！
    期限：{ $until }
invitation-room =
    ルームのコード：`{ $code }`
    { $until }までに、友達に `/reversi join` で入力してもらってください。どのサーバーやDMからでも入れます。友達が入ると、このチャンネルに盤面が表示されます。
invitation-quick = { $host }さんの対局相手を探しています… { $seconds }秒以内に誰も来なければ、AIがお相手します。
invitation-waiting = { $host }さんが{ $until }まで対局相手を待っています。`/reversi match` で誰でも対局できます。
invitation-name-notice = `/reversi settings` で隠さない限り、相手にあなたの名前が表示されます。
invitation-erased = この招待は取り下げられました。`/reversi challenge` で新しく申し込めます。

terms-rated-with-anyone = レート戦（同じ2人では1日{ $games }局まで）
terms-colour = { $host }さんが{ $colour }番
terms-random-colours = 黒白はランダム
terms-opening = { $moves } から開始
terms-balanced-opening = 互角局面から開始

closed-by-joining = 友達が入室し、対局が始まりました。
challenge-declined = { $host }さんから{ $invitee }さんへの申し込みは、断られました。
challenge-cancelled = { $host }さんから{ $invitee }さんへの申し込みは、キャンセルされました。
challenge-expired = { $host }さんから{ $invitee }さんへの申し込みは、期限切れになりました。`/reversi challenge` でもう一度申し込めます。
open-challenge-cancelled = { $host }さんの対局募集はキャンセルされました。
open-challenge-expired = { $host }さんの対局募集は期限切れになりました。`/reversi challenge` でもう一度募集できます。
room-cancelled = ルームはキャンセルされました。
room-expired = ルームは期限切れになりました。`/reversi room` で作り直せます。
search-cancelled = { $host }さんのマッチングはキャンセルされました。
search-expired = { $host }さんのマッチングは期限切れになりました。`/reversi match` でもう一度探せます。
