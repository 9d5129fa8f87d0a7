option-game = 対象の対局（複数ある場合）
game-label-your-move = { $colour }番 vs { $opponent }、{ $own }–{ $other }、あなたの手番
game-label-their-move = { $colour }番 vs { $opponent }、{ $own }–{ $other }、相手の手番
pick-no-games = 進行中の対局はありません。`/reversi play` で始められます。
pick-several-games = 進行中の対局が複数あります。`game` オプションで選んでください。
pick-several-turns = あなたの手番の対局が複数あります。`game` オプションで選んでください。
pick-unknown = それはあなたの進行中の対局ではありません。`game` を候補から選んでください。
