tournament-description = リバーシの大会を運営します

create-description = メンバーが参加できる大会を作成します
create-name = 大会名
create-format = 組み合わせの方式（省略時：スイス式）
create-clock = 持ち時間（省略時：10分切れ負け、アリーナは5+3）
create-rounds = スイス式の回戦数（省略時：参加人数に応じて決定）
create-minutes = アリーナで組み合わせを続ける時間（分単位、省略時：60）
create-starts = 例：in 2h、20:00 UTC、Friday 19:30 Europe/Paris（省略時：「開始」を押したとき）
create-pause = 回戦の間の休憩の秒数（省略時：30）
create-repeat = True で毎週、現地時間の同じ時刻に開催します
create-rated = False でフリー対局になります（省略時：True）
create-role = 優勝者に付与するロール

starts-advice = `in 2h`、`20:00 UTC`、`Friday 19:30 Europe/Paris`、`2027-03-05 19:30 UTC+1` のように英語で書くか、Discordのタイムスタンプを使ってください。日本時間は `Asia/Tokyo` です。
starts-unreadable = その `starts` からは日時を読み取れません。{ starts-advice }
starts-no-zone = タイムゾーンが書かれていません。あなたのタイムゾーンは、Discordからは分かりません。{ starts-advice }
starts-unclear-zone = 「{ $zone }」がどのタイムゾーンか判断できません。略称は複数の地域を指すことがあります。`Europe/Paris` や `America/New_York` のような正式名か、`UTC-5` のような時差で指定してください。
starts-unclear-hour = その時刻は午前か午後か分かりません。`07:30`、`19:30`、`7:30pm` のように書いてください。
starts-unclear-day = どの日か1つに決められません。英語の曜日名や `tomorrow`、または `2027-03-05` のような日付で指定してください。
starts-skipped = その地域では時計が進められるため、その時刻は存在しません。別の時刻を選んでください。
starts-twice = その地域では時計が戻されるため、その時刻は2回あります。別の時刻を選ぶか、UTCで指定してください。
starts-past = その `starts`（{ $time }）はすでに過ぎています。これからの日時を選んでください。
starts-too-far-ahead = その `starts` は1年より先です。もっと近い日時を選んでください。

progress-awaits-start = 主催者が「開始」を押すとスタート
progress-starts-at = 開始：{ $time }
progress-games = { $playing }局が進行中
progress-round = { $round }回戦（全{ $rounds }回戦） · { progress-games }
progress-pause = { $round }回戦（全{ $rounds }回戦）は{ $time }に開始
progress-arena = 組み合わせは{ $time }まで · { progress-games }
progress-arena-closed = 組み合わせ終了 · { progress-games }
progress-league = { $games }局中{ $decided }局が終了
progress-finished = 終了
progress-finished-rounds = { terms-rounds }が終了
progress-finished-early = これ以上組み合わせを作れないため、{ terms-rounds }で終了
progress-cancelled = 主催者により中止
progress-too-few = 参加者が2人に満たなかったため中止
terms-rounds = 全{ $rounds }回戦

entrant-playing = { $opponent }と対局中
entrant-bye = 不戦勝
entrant-streak = 🔥
entrant-withdrawn = 棄権
entrant-removed = 除外
entrant-knocked-out = { $round }回戦敗退
entrant-lost-final = 決勝で敗退

card-weekly = 毎週{ $time }に開催（{ $zone }）
card-role = 優勝者には{ $role }を付与
card-nobody = まだ参加者はいません。
card-players = 参加者{ $count }人
card-key-quotient = 勝ち点順（同点ならブライトウェル係数順）
card-key-arena = 勝ちは2点、引き分けは1点、🔥は得点2倍
card-corrected = ✏️ 結果を訂正：{ $dark } { $score } { $light }
card-more-corrected = ✏️ ほか{ $more }件の訂正があります。
button-join = 参加
button-leave = 辞退
button-start = 開始
button-my-game = 自分の対局
button-standings = 順位表
button-export = エクスポート

between-rounds = **{ $name }**：{ $round }回戦が終了しました。{ $next }。

results-title = 🏆 **{ $name }**が終了しました。
results-line =
    { $halves ->
       *[other] { $medal } { $name } · { $points }点
    }
results-no-winner = 不戦勝と不戦敗で決着したため、優勝者はなしです。
results-role-problem = 優勝者に{ $role }を付与できませんでした。{ $problem }
export-tournament = **{ $name }**の順位表と、{ $count }局の棋譜です。
export-standings-alt = CSV形式の順位表

joined = **{ $name }**に参加しました。
joined-with-pings = 対局が始まるたびに、その盤面で通知します。
joined-without-pings = 通知がオフなので、盤面へは大会カードの**自分の対局**から移動してください。
joined-show-up = 最初の手は2分以内に打ってください。打たないとその対局は不戦敗になり、大会も棄権扱いになります。
joined-show-up-slowly = 最初の手は1日以内に打ってください。打たないとその対局は不戦敗になり、大会も棄権扱いになります。
left = **{ $name }**への参加を辞退しました。
left-for-good = **{ $name }**を棄権しました。すでに始まっている対局は続行され、成績に入ります。
left-midway = **{ $name }**を棄権したため、新しい対局は組まれません。すでに始まっている対局は続行され、成績に入ります。**参加**を押せば復帰できます。
start-question = **{ $name }**の開始予定は{ $time }で、参加者がまだそろっていないかもしれません。今すぐ開始しますか？
button-start-now = 今すぐ開始
started = **{ $name }**が、参加者{ $players }人で始まりました。
my-games = あなたの対局
my-game-your-move = { $disc } vs { $opponent }（あなたの手番）
my-game-their-move = { $disc } vs { $opponent }（相手の手番）
link-board = 盤面
button-go-to-board = 盤面へ移動
my-game-not-in = あなたはこの大会に参加していません。大会の対局は `/reversi watch` で見られます。

waiting-start = 大会が始まると、最初の対局が開きます。
waiting-pause = 次の回戦は{ $time }に始まります。
waiting-round = この回戦の他の対局が終わるのを待っています。
waiting-bye = あなたは不戦勝です。この回戦の終了を待っています。
waiting-arena = 相手が見つかりしだい、次の対局が組まれます。
waiting-league = 双方の対局枠が空くと、次の対局が始まります。
waiting-none-left = 残りの対局はありません。全対局の終了後に結果が出ます。
waiting-withdrawn = 棄権中です。大会カードの**参加**で復帰できます。
waiting-won = 優勝おめでとうございます！
waiting-finished = 大会は終了しました。あなたは{ $players }人中{ $rank }位でした。
waiting-cancelled = 大会は中止になりました。

game-in-round = { $name } { $round }回戦
note-first-move = 最初の手を打たないと不戦敗
note-corrected = 結果を{ $score }に訂正
result-no-show = 🏆 { $loser }が時間内に打たなかったため、{ $winner }の不戦勝です。レートは変動しません。
result-called-off = 大会の主催者により中止されました。レートは変動しません。
caption-no-show = 不戦敗
thread-name-tournament = { $dark } vs { $light } · { $place }

tournaments-description = このサーバーの開催予定・開催中・過去の大会を表示します
tournaments-title = 大会
tournaments-none = 表示できる大会はありません。サーバーで「イベントの管理」権限がある人は、`/reversi-tournament create` で大会を作れます。
tournaments-running = 開催中
tournaments-coming = 開催予定
tournaments-past = 過去の大会
tournaments-round = { $round }回戦（全{ $rounds }回戦）
tournaments-cancelled = 中止
link-card = 大会カード
menu-open-tournament = 大会を選択…

option-tournament = 対象の大会（複数ある場合）
organise-none = このサーバーに、開催予定・開催中の大会はありません。
organise-several = 大会が複数あります。`tournament` で選んでください。
remove-description = プレイヤーを大会から除外します
remove-done = { $member }さんを**{ $name }**から除外しました。再参加はできません。進行中の対局は負けになります。
cancel-description = 大会を中止します
cancel-question = **{ $name }**を中止しますか？進行中の対局も中止され、優勝者はなしになります。
cancel-repeat-note = 来週の大会は予定どおり開催されます。定期開催をやめるには `/reversi-tournament stop-repeat` を使ってください。
button-cancel-tournament = 大会を中止
button-keep-tournament = 中止しない
cancel-done = **{ $name }**を中止しました。
stop-repeat-description = 今週の大会で定期開催を終了します
stop-repeat-done = **{ $name }**の定期開催を終了します。今回の大会は予定どおり行われます。
correct-description = 対局結果を訂正します（大会終了の1日後まで）
correct-game = 対象の対局（名前を入力して検索）
correct-result = 表示順に、黒の石数と白の石数（例：40-24）
correct-label = { $round }回戦：{ $dark } { $score } { $light }（{ $name }）
correct-arena-label = 第{ $number }局：{ $dark } { $score } { $light }（{ $name }）
correct-unknown-game = `game` は候補から選んでください。候補は、開催中か終了後1日以内の大会で、結果が出ている対局です。
correct-bad-score = `result` は、合計64になる石数を黒、白の順に書いてください（例：`40-24`、`32-32`、`0-64`）。
correct-done = 結果を「{ $dark } { $score } { $light }」に変更し、訂正ありと表示しました。レートは変わりません。
