tournament-description = Run a Reversi tournament

## Creating one.

create-description = Post a tournament that members can join
create-name = What it is called
create-format = How players are paired (default: Swiss)
create-clock = How much time the players have (default: 10 minutes each; in an arena, 5+3)
create-rounds = In a Swiss, how many (default: by the number of players)
create-minutes = In an arena, for how long players are paired (default: 60)
create-starts = Such as: in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (default: when you press Start)
create-pause = Seconds between rounds (default: 30)
create-repeat = True holds it every week, at the same local time
create-rated = False makes the games friendly (default: True)
create-role = A role for the winner

starts-advice = Write it as `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris`, `2027-03-05 19:30 UTC+1`, or a Discord timestamp.
starts-unreadable = I can't read a time in that `starts`. { starts-advice }
starts-no-zone = That time has no zone, and Discord doesn't tell me yours. { starts-advice }
starts-unclear-zone = I can't tell which time zone “{ $zone }” is. Use a full name such as `Europe/Paris` or `America/New_York`, or an offset such as `UTC-5`. An abbreviation can mean several.
starts-unclear-hour = That time could be in the morning or the evening. Write it as `07:30`, `19:30` or `7:30pm`.
starts-unclear-day = That could mean more than one day. Give a weekday, `tomorrow`, or a date such as `2027-03-05`.
starts-skipped = That time doesn't exist there, because the clocks go forward over it. Choose another.
starts-twice = That time comes twice there, because the clocks go back over it. Choose another, or give it in UTC.
starts-past = That `starts` is in the past: { $time }. Choose a time to come.
starts-too-far-ahead = That `starts` is more than a year away. Choose a nearer time.

## How far it has come.

progress-awaits-start = Starts when an organiser presses Start
progress-starts-at = Starts { $time }
progress-games =
    { $playing ->
        [one] { $playing } game being played
       *[other] { $playing } games being played
    }
progress-round = Round { $round } of { $rounds } · { progress-games }
progress-pause = Round { $round } of { $rounds } starts at { $time }
progress-arena = Last pairings at { $time } · { progress-games }
progress-arena-closed = No more pairings · { progress-games }
progress-league = { $decided } of { $games } games decided
progress-finished = Finished
progress-finished-rounds = Finished, after { terms-rounds }
progress-finished-early = Finished after { terms-rounds }, since no more could be paired
progress-cancelled = Cancelled by an organiser
progress-too-few = Called off: it takes two players, and fewer had joined
terms-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

## Beside a name in the standings.

entrant-playing = playing { $opponent }
entrant-bye = has a bye
entrant-streak = 🔥
entrant-withdrawn = withdrawn
entrant-removed = removed
entrant-knocked-out = out in round { $round }
entrant-lost-final = lost the final

## The card, and the results.

card-weekly = Every week at { $time } ({ $zone })
card-role = The winner gets { $role }
card-nobody = Nobody has joined yet.
card-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
card-key-quotient = Points, then Brightwell quotient
card-key-arena = A win is 2 points and a draw 1; 🔥 doubles them
card-corrected = ✏️ Result corrected: { $dark } { $score } { $light }
card-more-corrected = ✏️ And { $more } more corrected.
button-join = Join
button-leave = Leave
button-start = Start
button-my-game = My game
button-standings = Standings
button-export = Export

between-rounds = **{ $name }**: round { $round } is over. { $next }.

results-title = 🏆 **{ $name }** has ended.
results-line =
    { $halves ->
        [1] { $medal } { $name } · { $points } point
        [2] { $medal } { $name } · { $points } point
       *[other] { $medal } { $name } · { $points } points
    }
results-no-winner = It has no winner, since byes and forfeits decided it.
results-role-problem = The winner has not been given { $role }. { $problem }
export-tournament =
    { $count ->
        [one] **{ $name }**: the standings, and { $count } game.
       *[other] **{ $name }**: the standings, and { $count } games.
    }
export-standings-alt = The standings in CSV

## A player's buttons.

joined = You are in **{ $name }**.
joined-with-pings = I'll ping you on each of your boards.
joined-without-pings = Pings are off, so press **My game** on the card to find each board.
joined-show-up = Make your first move within two minutes, or you forfeit that game and are withdrawn.
joined-show-up-slowly = Make your first move within a day, or you forfeit that game and are withdrawn.
left = You have left **{ $name }**.
left-for-good = You have left **{ $name }**. A game that has begun goes on, and counts.
left-midway = You have left **{ $name }**, and get no new games. One that has begun goes on, and counts. **Join** brings you back.
start-question = **{ $name }** is due to start { $time }, and its players may not be here yet. Start it now?
button-start-now = Start now
started = **{ $name }** has begun, with { $players } players.
my-games = Your games
my-game-your-move = { $disc } Your move against { $opponent }
my-game-their-move = { $disc } Waiting for { $opponent } to move
link-board = Board
button-go-to-board = Go to the board
my-game-not-in = You are not in this tournament. `/reversi watch` lists its games.

## To an entrant who has no game. On the web board, each has two short lines on a phone.

waiting-start = Your first game opens when it starts.
waiting-pause = The next round starts at { $time }.
waiting-round = Waiting for this round's other games to end.
waiting-bye = You have a bye. Waiting for this round's games to end.
waiting-arena = You will be paired as soon as an opponent is free.
waiting-league = Your next game opens when both players can take it.
waiting-none-left = You have no game left. The results come when the last one ends.
waiting-withdrawn = You are withdrawn. **Join**, on its card, brings you back.
waiting-won = You won the tournament!
waiting-finished = The tournament is over. You finished in place { $rank } of { $players }.
waiting-cancelled = The tournament has been called off.

## On a tournament's board.

game-in-round = { $name }, round { $round }
note-first-move = A missed first move forfeits
note-corrected = Result corrected to { $score }
result-no-show = 🏆 { $winner } wins by forfeit: { $loser } did not move on time. No rating changes.
result-called-off = Called off by the tournament's organiser. No rating changes.
caption-no-show = No-show
thread-name-tournament = { $dark } v { $light } · { $place }

## The list.

tournaments-description = This server's coming, running and past tournaments
tournaments-title = Tournaments
tournaments-none = There is no tournament to show. In a server, anyone who may manage events can make one with `/reversi-tournament create`.
tournaments-running = Running
tournaments-coming = Coming
tournaments-past = Past
tournaments-round = round { $round } of { $rounds }
tournaments-cancelled = cancelled
link-card = Card
menu-open-tournament = Open a tournament…

## The organiser's commands.

option-tournament = Which, if there is more than one
organise-none = This server has no tournament coming or running.
organise-several = There is more than one tournament. Choose which in `tournament`.
remove-description = Take a player out of a tournament
remove-done = { $member } is out of **{ $name }**, and cannot rejoin. They forfeit any game that they were playing.
cancel-description = Call a tournament off
cancel-question = Cancel **{ $name }**? Its games that are being played are called off, and it has no winner.
cancel-repeat-note = Next week's will still be held. `/reversi-tournament stop-repeat` ends the series.
button-cancel-tournament = Cancel the tournament
button-keep-tournament = Keep it
cancel-done = **{ $name }** is cancelled.
stop-repeat-description = Make this week's tournament the last
stop-repeat-done = **{ $name }** will not be repeated. This one is still held.
correct-description = Change a result, until a day after the end
correct-game = Which game; type a name to find it
correct-result = Dark's discs and then light's, in the order shown, such as 40-24
correct-label = Round { $round }: { $dark } { $score } { $light } ({ $name })
correct-arena-label = Game { $number }: { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Choose the `game` from the suggestions. They are the decided games of tournaments that are running, or ended less than a day ago.
correct-bad-score = A `result` is two disc counts that add up to 64, dark's first: `40-24`, `32-32` or `0-64`.
correct-done = The result is now { $dark } { $score } { $light }, and shows as corrected. Ratings stay as they were.
