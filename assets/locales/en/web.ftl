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
