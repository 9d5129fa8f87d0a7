hint-question = ヒントを使いますか？{ $cost }
undo-question = 待ったをして、直前の自分の手を取り消しますか？{ $cost }
assistance-cost-rated = この対局は「アシストあり」になり、勝ちと引き分けは戦績にもランキングにも残りません。負けは記録されます。
assistance-cost-friendly = この対局は「アシストあり」と表示されます。
hint = おすすめは**{ $square }**です。
hint-no-merit = エンジンの読みでは、最終石差が最も良くなる手です。
hint-book = 定石データの最善手です。
undo-done = 直前のあなたの手を取り消しました。
