### What the server tells the web board. The page's own words are in page.ftl.

web-full = The board is full just now. It will let you in as soon as there is room.
web-too-many-pages =
    { $pages ->
        [one] You have the board open in { $pages } other place, which is the most. Close it.
       *[other] You have the board open in { $pages } other places, which is the most. Close one of them.
    }
web-not-identified = Discord did not confirm that you are in this Activity. Close it and open it again, or use the link from **Open board**.
web-discord-unavailable = Discord can't confirm who you are just now. Try again in a moment, or use the link from **Open board**.
web-round = Round { $round } of { $rounds }

## To an entrant who has no game. Each has two short lines on a phone.

web-awaits-start = Your first game will open here.
web-round-goes-on = Waiting for this round's other games to end.
web-bye = You have a bye. Waiting for this round's games to end.
web-league-waits = Your next game opens when both players can take it.
web-withdrawn = You are withdrawn. **Join**, in Discord, brings you back.
web-won = You won the tournament!
web-finished = The tournament is over. You finished in place { $rank } of { $players }.
web-cancelled = The tournament has been called off.
