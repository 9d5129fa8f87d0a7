drawn-title = { $format }の大会
drawn-subtitle = { $format } · { $players }人 · { $length } · { $date }
drawn-rounds = 全{ $rounds }回戦
drawn-date = { $year }年{ $month }月{ $day }日

drawn-points =
    { $halves ->
       *[other] { $points }点
    }
drawn-more-tied = ほか{ $count }人
drawn-more-players = ほか{ $count }人

drawn-points-heading = 勝ち点
drawn-quotient-heading = BQ
drawn-games-heading = 対局数
drawn-quotient = { $quotient }
# There is room for two characters, so not 不戦勝.
drawn-bye = 不戦
drawn-bracket-round =
    { $players ->
        [2] 決勝
        [4] 準決勝
        [8] 準々決勝
       *[other] ベスト{ $players }
    }

drawn-win = 勝ち
drawn-draw = 引き分け
drawn-loss = 負け
drawn-corrected = 訂正あり
drawn-missed = 欠場
drawn-note-discs = 各対局の数字は、そのプレイヤーの石数
drawn-note-opponents = 各回戦の数字は、対戦相手の順位
drawn-note-latest = 各プレイヤーの直近{ $games }局と、その石数
drawn-note-quotient = BQは、同点時の順位を決めるブライトウェル係数
drawn-note-ties = 同点時の順位はブライトウェル係数で決定
drawn-note-higher-seed = 決着がつかない場合は上位シードの勝ち

drawn-alt = { $name }の結果。{ $subtitle }。
drawn-alt-step =
    { $rank ->
        [1] 優勝
        [2] 準優勝
       *[3] 3位
    }：{ $names }。
drawn-alt-detail =
    { $format ->
        [swiss] 上位者の回戦ごとの成績が表になっています。
        [round-robin] 全対局の結果が星取表になっています。
        [knockout] 決勝までの勝ち上がりがトーナメント表になっています。
       *[arena] 上位者の勝敗の流れが表になっています。
    }
