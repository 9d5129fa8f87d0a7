announcements-description = Announce winners, leaders and the daily puzzle in a channel
announcements-channel = Where
announcements-off = True stops them
announcements-note = A win is announced only if everyone who can see the announcements can see the channel where it happened.

announce-starting-soon =
    ⏰ **{ $name }** starts at { $when }.
    { $mentions }
announce-season = 🏁 **Season { $number } has ended**, and a new one begins.
announce-by-rating = { $medal } **{ $name }**, rated { $rating }
announce-by-wins = Most wins against { $level }: **{ $name }**, with { $wins }
announce-leader = 👑 **{ $name }** now leads this server's ratings, with { $rating }.
announce-master = 🎉 **{ $name }** has beaten Master for the first time.
announce-puzzle = 🧩 **Today's puzzle.** Dark to play and win.
announce-solvers =
    { $more ->
        [0] Yesterday's was solved by { $names }.
       *[other] Yesterday's was solved by { $names } and { $more } more.
    }
