history-description = 過去の対局を見ます
history-empty = 表示できる過去の対局はありません。`/reversi play` で対局を始めましょう。
history-title = 過去の対局
history-page = { $page }ページ

side-won = { $own }–{ $other }で勝ち
side-won-by-resignation = 相手の投了で勝ち
side-won-on-time = 時間切れ勝ち
side-assisted-win = { $own }–{ $other }で勝ち（アシストあり）
side-lost = { $own }–{ $other }で負け
side-lost-by-resignation = 投了で負け
side-lost-on-time = 時間切れ負け
side-drew = { $own }–{ $other }で引き分け
side-drew-by-agreement = 合意で引き分け
side-aborted = 不成立

history-line = `{ $number }` { $disc } **{ $outcome }** vs { $opponent } · { $date }
history-friendly-line = `{ $number }` { $disc } **{ $outcome }** vs { $opponent }（フリー対局） · { $date }
history-label = { $number }. { $outcome } vs { $opponent }
history-friendly-label = { $number }. { $outcome } vs { $opponent }（フリー対局）
menu-open-game = 対局を開く…

replay-start = 0/{ $last }手目：開始局面です。
replay-move = { $moves }/{ $last }手目：{ $colour }が**{ $square }**に打ちました。
replay-move-and-pass = { $moves }/{ $last }手目：{ $colour }が**{ $square }**に打ち、{ $other }はパスしました。
button-all-games = 対局一覧
button-export-games = エクスポート
