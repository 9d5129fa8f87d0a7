### The picture of a finished tournament.

# For a tournament whose name the font cannot draw.
drawn-title = { $format } tournament
drawn-subtitle = { $format } · { $players } players · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
drawn-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

drawn-points =
    { $halves ->
        [1] { $points } pt
        [2] { $points } pt
       *[other] { $points } pts
    }
drawn-more-tied = and { $count } more
drawn-more-players =
    { $count ->
        [one] and { $count } more player
       *[other] and { $count } more players
    }

drawn-points-heading = Pts
# The Brightwell quotient.
drawn-quotient-heading = BQ
drawn-games-heading = Games
drawn-quotient = { $quotient }
# Three letters at most.
drawn-bye = bye
drawn-bracket-round =
    { $players ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Last { $players }
    }

drawn-win = Win
drawn-draw = Draw
drawn-loss = Loss
drawn-corrected = Corrected
drawn-missed = Missed
drawn-note-discs = Each game shows that player's discs
drawn-note-opponents = Each round shows the opponent's rank
drawn-note-latest = Each player's last { $games } games, with their discs
drawn-note-quotient = BQ is the Brightwell quotient, which breaks ties
drawn-note-ties = The Brightwell quotient breaks ties
drawn-note-higher-seed = A match that stays level goes to the higher seed

drawn-alt = Results of { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] First
        [2] Second
       *[3] Third
    }: { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] A table shows the leaders' results, round by round.
        [round-robin] A cross table shows every game.
        [knockout] A bracket shows the way to the final.
       *[arena] A table shows the leaders' runs of results.
    }
