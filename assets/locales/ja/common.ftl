reversi-description = リバーシ（オセロ）で遊びます
button-accept = 受ける
button-decline = 断る
button-cancel = キャンセル
button-first = 最初
button-previous = 前へ
button-next = 次へ
button-last = 最後
paging-number = { $page }/{ $pages }ページ
dismissed = 何も変更していません。

colour-dark = 黒
colour-light = 白
colour-alternate = 交互
colour-random = ランダム

level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = エキスパート
level-master = マスター
level-adaptive = 自動調整
level-easy-summary = 初めての方向け。1手先だけを読み、ランダムに打つこともよくあります
level-medium-summary = 気軽に遊べる相手。3手先まで読み、隅と辺を好みます
level-hard-summary = 手ごわい相手。打てる場所を多く保ち、最後の8手は完全に読み切ります
level-expert-summary = 上級よりはるかに強敵。形勢判断はマスターと同じで、最後の12手は完全に読み切ります
level-master-summary = 1手1秒で全力を出します。最後の20手はたいてい完全に読み切ります
level-adaptive-summary = あなたの実力に合わせます。全20ステップで、勝つと上がり、負けると下がります
step-of-steps = ステップ{ $step }/{ $steps }

name-ai = { $level }AI
name-adaptive = AIステップ{ $step }
name-anonymous = 匿名
name-former = 元プレイヤー
name-undrawable = プレイヤー

stakes-rated = レート戦
stakes-friendly = フリー対局
stakes-capped = フリー対局（この2人のレート戦が1日{ $games }局に達したため）
tally = { $won }勝{ $lost }敗{ $drawn }分

clock-per-move = 1手{ $time }
clock-per-game = { $time }切れ負け
clock-with-increment = { $minutes }+{ $increment }（各{ $time }、1手ごとに{ $increment }秒加算）
time-seconds = { $count }秒
time-minutes = { $count }分
time-hours = { $count }時間
time-days = { $count }日

format-swiss = スイス式
format-round-robin = 総当たり
format-league = リーグ戦
# In Japanese this word means a knockout only. A tournament of any format is 大会.
format-knockout = トーナメント
format-arena = アリーナ
