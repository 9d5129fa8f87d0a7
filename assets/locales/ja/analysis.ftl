analysis-description = 好きな局面を、すべての手の評価値つきで解析します
analysis-position = f5d6c3 などの棋譜、盤面文字列、定石名、またはコピーした対局データ
analysis-file = 棋譜や局面のファイル（複数局も可、10MBまで）
analysis-game = 複数の対局がある場合：対局の番号かプレイヤー名
analysis-several-options = `position` と `file` は、どちらか一方だけ指定してください。
analysis-game-alone = `game` は `file` や `position` の中から対局を選ぶオプションです。どちらかも一緒に指定してください。

analysis-title = **解析**
analysis-shared-title = **解析**（ここにいる全員が打てます）
analysis-start = 開始局面
analysis-set-up = 編集した局面
analysis-move = { $number }手目：{ $colour } **{ $square }**
analysis-variation-move = { $number }手目（変化）：{ $colour } **{ $square }**
analysis-passed = { $colour }はパスです。
analysis-game-move = 実戦は**{ $square }**と進みました。
analysis-best-line = 最善進行：`{ $moves }`
analysis-pass = パス
analysis-key = 数字はその手を打った場合の{ $colour }から見た最終石差、金色は最善手
analysis-last-by = 最後の操作：{ $member }

analysis-depth = { $depth }手読み
analysis-book = 定石データ
analysis-exact = 完全読み
analysis-solved = 完全読み、劣る手は{ $depth }手読み
analysis-leads = { $colour }が約**{ $discs }**石リードしています（{ $certainty }）。
analysis-level = 形勢はほぼ互角です（{ $certainty }）。
analysis-wins = 最善進行で{ $colour }の**{ $discs }**石勝ちです（{ $certainty }）。
analysis-draw = 最善進行で引き分けです（{ $certainty }）。

analysis-waiting = 他の人の完全読みが終わるのを待っています…
analysis-deepening = さらに深く読んでいます…
analysis-solving = 完全読み中… 候補{ $moves }手のうち{ $solved }手が完了、{ $spent }秒経過（最大{ $seconds }秒）。
analysis-copy = 棋譜と盤面文字列です。どちらも `/reversi analyse` で開けます。
analysis-copy-board = 盤面文字列です。`/reversi analyse` で開けます。
analysis-no-post = この盤面を開いた元のチャンネルには投稿できません。

button-analyse = 解析
button-analyse-in-browser = ブラウザで解析
button-back = 戻る
button-forward = 進む
button-back-to-game = 実戦に戻る
button-deeper = 深く読む
button-solve-position = 完全読み
button-stop = 停止
button-play-from = ここから対局
button-copy = コピー

file-too-large = ファイルが上限の{ $megabytes }MBを超えています。分割するか、必要な対局だけを送ってください。
file-not-fetched = ファイルを取得できませんでした。もう一度送ってください。
games-list = **{ $total }**局の棋譜があります。1局選ぶか、`game` に番号かプレイヤー名を指定して送り直してください。
games-entry = { $number }. { $dark } vs { $light }
games-entry-unnamed = 第{ $number }局
menu-pick-game = 対局を選択…
record-given = 最初の{ $moves }手は指定された手順のため、評価しません。
