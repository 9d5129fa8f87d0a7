### Words that several features share.

reversi-description = Play Reversi (Othello)
list-separator = ,{ " " }
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-first = First
button-previous = Previous
button-next = Next
button-last = Last
paging-number = Page { $page } of { $pages }
dismissed = Nothing has changed.

colour-dark = Dark
colour-light = Light
colour-alternate = Take turns
colour-random = Random

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-easy-summary = Looks one move ahead, and often plays at random
level-medium-summary = Looks three moves ahead; likes corners and edges
level-hard-summary = Looks five moves ahead; perfect in the last 8 moves
level-expert-summary = Judges like Master, but only four moves ahead
level-master-summary = Full strength, at a second a move; usually perfect in the last 20 moves

name-ai = { $level } AI
name-anonymous = Anonymous
name-former = a former player
# On a picture, for a member whose names the font cannot draw.
name-undrawable = Player

stakes-rated = Rated
stakes-friendly = Friendly
stakes-capped =
    { $games ->
        [one] Friendly, after { $games } rated game between these two in a day
       *[other] Friendly, after { $games } rated games between these two in a day
    }
tally = { $won } won, { $lost } lost, { $drawn } drawn

clock-per-move = { $time } a move
clock-per-game = { $time } each for the game
clock-with-increment = { $minutes }+{ $increment } ({ $time } each, and { $increment } s more a move)
time-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
time-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

format-swiss = Swiss
format-round-robin = Round robin
format-league = League
format-knockout = Knockout
format-arena = Arena
