board-side = { $disc } { $colour } **{ $count }**
board-global-rating = 全体レート{ $rating }（{ $points }）
board-server-rating = サーバーレート{ $rating }（{ $points }）
board-played = { $colour }が**{ $square }**に打ちました。
board-played-and-pass = { board-played }{ $other }は打てる場所がなく、**パス**しました。
board-ai-seated = 待っている人がいないため、AIがお相手します。{ $moves }
board-no-move = 着手はありませんでした。
board-opening = `{ $moves }` の局面から始めます。
board-set-up = 編集した局面から始めます。
board-first-turn = ボタンは丸印のマスに対応しています。
board-thinking = { $name }が考えています…
board-turn = { $name }の手番 · 期限：{ $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs }（大会スコア{ $points }–{ $conceded }）
result-aborted = 双方が打つ前に終わったため、対局不成立です。戦績には残りません。
result-aborted-on-time = { $name }が時間内に打たなかったため、対局不成立です。戦績には残りません。
result-draw = 🤝 { $score }で引き分けです。
result-draw-agreed = 🤝 合意により引き分けです。
result-resigned = 🏆 { $loser }の投了により、{ $winner }の勝ちです。
result-on-time = 🏆 時間切れにより、{ $winner }の勝ちです。
result-won = 🏆 { $score }で{ $winner }の勝ちです。

offer-draw = 🤝 { $name }が引き分けを提案しています。
offer-draw-declined = 🤝 { $name }が引き分けを断りました。
offer-rematch = 🔁 { $name }が再戦を申し込んでいます（{ $until }まで）。{ $stakes }です。
offer-rematch-lapsed = 🔁 再戦の申し込みは期限切れになりました。
offer-rematch-taken = 🔁 再戦が始まりました。

note-time-left = { $colour }は残り{ $time }
note-assisted = アシストあり
note-assisted-rated = アシストあり：負けのみ記録
note-at-level = 対{ $level }AI：{ $tally }
note-step = 自動調整：{ $step }
note-step-up = { $step }にアップ
note-step-down = { $step }にダウン
note-head-to-head =
    { $drawn ->
        [0] 対戦成績：{ $dark } { $won }勝、{ $light } { $lost }勝
       *[other] 対戦成績：{ $dark } { $won }勝、{ $light } { $lost }勝、引き分け{ $drawn }
    }
note-dm-pings = DMでは通知に制限があります（`/reversi help` を参照）

button-resign = 投了
button-hint = ヒント
button-undo = 待った
button-draw = 引き分け
button-new-game = 新規対局
button-rematch = 再戦
button-review = 振り返り
button-share = 共有
menu-new-level = 別のレベルで新規対局…
menu-change-level = レベルを変更…
menu-more-moves = その他の手：{ $first }〜{ $last }

caption-to-move = 手番
caption-to-move-in = 手番 · { $time }
caption-time-left = 残り{ $time }
caption-thinking = 考え中…
caption-played = { $square }に着手
caption-passed = パス
caption-moves-second = 後手
caption-winner = 勝ち
caption-assisted-win = アシストあり勝ち
caption-lost = 負け
caption-resigned = 投了
caption-out-of-time = 時間切れ
caption-draw = 引き分け
caption-aborted = 不成立
alt-board = リバーシの盤面。黒：{ $dark }。白：{ $light }。
alt-no-discs = なし
alt-moves = { $colour }は{ $squares }に打てます。
alt-hint = ヒント：{ $square }。
alt-scores = 評価値：{ $scores }。

board-moved =
    この盤面は移動しました： { $link }
    -# `/reversi board` でここに呼び出せます。
board-erased = この対局は、プレイヤーの希望により消去されました。
board-shared-here = 相手もこのチャンネルにいます。対局が始まりました。 { $link }

thread-name-game = リバーシ：{ $dark } vs { $light }
thread-name-invitation = { $host }さんとリバーシ
thread-name-erased = リバーシ
thread-challenge = { $host }さんがスレッドで、{ $invitee }さんにリバーシの対局を申し込んでいます。
thread-open-challenge = { $host }さんがスレッドで、リバーシの対局相手を募集しています。
thread-playing = { $dark }と{ $light }が、スレッドでリバーシを対局中です。
thread-ended =
    { $dark } vs { $light }（スレッドで対局）
    { $result }
