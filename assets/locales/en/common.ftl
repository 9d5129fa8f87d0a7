### Words that several features share.

reversi-description = Play Reversi (Othello)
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
level-adaptive = Adaptive
level-easy-summary = For first games: looks one move ahead, and often plays at random
level-medium-summary = A casual player: looks three moves ahead, and likes corners and edges
level-hard-summary = A good player: keeps its choices open, and is perfect in the last 8 moves
level-expert-summary = Far stronger than Hard: judges like Master, and is perfect in the last 12 moves
level-master-summary = Full strength, at a second a move; usually perfect in the last 20 moves
level-adaptive-summary = Finds your strength: it goes up its 20 steps when you win, and down when you lose
step-of-steps = step { $step } of { $steps }

name-ai = { $level } AI
name-adaptive = AI step { $step }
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
