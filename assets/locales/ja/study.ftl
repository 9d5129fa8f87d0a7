learn-description = ルールから終盤の数え方まで、打ちながら学べる短いレッスンです
learn-lesson = 受けるレッスン（省略時：前回の続き）
learn-title = レッスン{ $number }：{ $lesson }
learn-entry = { $number }. { $lesson }
learn-position = { $number }/{ $positions }問目
learn-done = 修了したレッスン：{ $done }/{ $lessons }
learn-right = **正解！**
learn-wrong = **{ $square }**ではありません。
learn-lesson-done = このレッスンはこれで修了です。
learn-all-done = これが最後のレッスンでした。次は自動調整AIとの対局や、問題に挑戦してみましょう。
menu-lessons = 他のレッスン…
button-lesson = レッスン：{ $lesson }
button-next-lesson = 次のレッスン：{ $lesson }
button-try-again = 再挑戦

study-opponent = コーチ
study-opponent-caption = 最善で応じます
study-caption-right = 正解！
study-caption-wrong = 不正解

punishment-reply = { $colour }の最善の応手は**{ $square }**です。
punishment-pass = すると{ $colour }はパスになります。
punishment-line = 以下、最善進行は `{ $moves }` です。
punishment-numbered = 石の上の数字は着手の順番
punishment-end = この進行では、黒{ $dark }石、白{ $light }石で終局します。

retry-title = 再挑戦
retry-puzzle-title = 自分の対局からの復習問題
retry-move = 実戦の{ $number }手目
retry-task = 実戦では{ $played }でした。**{ $colour }のもっと良い手を探しましょう。**
retry-best = **{ $square }**は最善手です！
retry-as-good = **{ $square }**は最善手と同等です！
retry-better = **{ $square }**は実戦より良い手ですが、まだ最終石差で約{ $discs }石損です。
retry-no-better = **{ $square }**は、最終石差で約{ $discs }石損です。
retry-answer = 最善手は**{ $square }**です。
retry-key = 数字は、その手から最善進行をたどった場合に見込める最終石差
button-show-best = 最善手を見る
button-play-on = ここから対局
button-back-to-review = 振り返りに戻る
button-next-puzzle = 次の問題
button-own-puzzle = 悪手の復習

progress-title = あなたの学習状況
button-progress = 学習状況
progress-own-puzzles =
    { $count ->
        [0] 自分の対局を振り返ると、その悪手が復習問題になります。
       *[other] あなたの悪手から作った復習問題が{ $count }問あります。
    }
progress-step = 自動調整AI：{ $step }
progress-accuracy = 振り返った対局の精度（古い順）：{ $listed }
progress-rising = 上昇中：直近{ $games }局は{ $now }（その前は{ $before }）
progress-falling = 下降中：直近{ $games }局は{ $now }（その前は{ $before }）
progress-steady = { $now }で安定
progress-commonest = 最も多い悪手：{ $kind }（{ $times }回）

advice-goal = **最後に石の多いほうが勝ち。**あなたは{ $colour }です。丸印に打ち、相手の石を挟んで返します。
advice-losses = 苦戦が続いていますね。少し変えてみませんか？
advice-out-of-time = 時間切れでした。持ち時間を長くしますか？
button-first-lesson = 最初のレッスン
button-easier = もっとやさしい相手
button-more-time = 時間を長く：{ $clock }
