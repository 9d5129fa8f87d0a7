review-description = 対局の勝負どころを振り返ります（省略時：直前の対局）
review-game = 自分の過去の対局。複数局のファイルの場合は、番号かプレイヤー名
review-transcript = 他で打った対局：棋譜、PGN、GGF、SGF、または棋譜を含むリンク
review-file = 棋譜のファイル（複数局も可、10MBまで）

review-several-options = `transcript` と `file` は、どちらか一方だけ指定してください。
review-none-finished = 終局した対局がまだありません。1局打つか、`transcript` か `file` を指定してください。
review-not-among-latest = それはあなたの最近の対局にありません。`game` を候補から選ぶか、`/reversi history` から開いてください。

review-progress =
    { $ahead ->
        [0] 振り返り中…
       *[other] 順番待ちです（前に{ $ahead }件）…
    }
review-title = { $moves }手の**振り返り**
review-title-unfinished = { review-title }（途中まで）
review-accuracy = 精度{ $accuracy }/100
review-your-costliest = **あなたの損が大きかった手**
review-none-of-yours-costly = あなたに大きな悪手はありませんでした。
review-costliest = **損が大きかった手**
review-none-costly = 大きな悪手はありませんでした。
review-costly-move = { $number }手目：{ $verdict }
review-well-played = { $number }手目のあなたの**{ $played }**は好手でした。
review-cost-key = 「石損」は返した石の数ではなく、その後双方が最善を尽くした場合に、最終石差がどれだけ悪くなるかを表します。
review-exact-from = { review-cost-key }{ $number }手目以降は完全読み、それより前は推定です。
review-all-estimates = { review-cost-key }すべてエンジンによる推定です。
review-book-until = { $number }手目までの評価値は定石データによります。
button-costly-move = #{ $rank } · { $number }手目
button-good-move = 👍 { $number }手目
button-next-mistake = 次の悪手
button-other-mistake = 相手の悪手
button-step-through = 1手ずつ見る
button-own-side = 自分は{ $colour }
button-neither-side = どちらでもない

graph-dark-leads = 黒優勢
graph-light-leads = 白優勢
graph-exact = 完全読み ›
graph-discs = 石差
graph-move = 手数
graph-alt = 黒から見た石差の推移のグラフ。{ $leads }
graph-alt-lead = { $number }手目で{ $lead }

review-move = { $number }/{ $total }手目：{ $comment }
review-moves-stop = 棋譜はここまでです。
review-end = 黒{ $dark }石、白{ $light }石で終局です。
review-exact-key = 数字は{ $colour }から見た正確な最終石差です。{ review-colours-key }
review-estimated-key = 数字は{ $colour }から見た最終石差の予想です。{ review-colours-key }
review-book-key = 数字は定石データによる、{ $colour }から見た最終石差です。{ review-colours-key }
review-colours-key = 金色のマスは最善手、白いマスは実戦の手です。
review-punishment-key = 盤面はその手のあとの最善進行で、実戦とは異なる場合があります
button-summary = まとめ

review-your-move = あなたの**{ $played }**
review-their-move = { $colour }の**{ $played }**
review-set-opening = { $subject }は、指定された序盤の手順です。
review-hinted = { $subject }は、ヒントによる手です。
review-only-move = { $subject }は、唯一打てる手です。
review-best = { $subject }は最善手です。
review-as-good = { $subject }は最善手と同等です。
review-exact-cost = { $subject }は、最終石差でちょうど{ $discs }石損です。
review-estimated-cost = { $subject }は、最終石差で約{ $discs }石損です。
review-better = { $played }よりも**{ $better }**が良い手でした。
