announcements-description = Siege, Führungswechsel und das Tagesrätsel in einem Kanal ankündigen
announcements-channel = Wo
announcements-off = True schaltet sie ab
announcements-note = Ein Sieg wird nur verkündet, wenn alle, die die Ankündigungen sehen, auch den Kanal sehen können, in dem gespielt wurde.

announce-starting-soon =
    ⏰ **{ $name }** beginnt um { $when }.
    { $mentions }
announce-season = 🏁 **Saison { $number } ist zu Ende**, eine neue beginnt.
announce-by-rating = { $medal } **{ $name }**, Wertung { $rating }
announce-by-wins = Die meisten Siege auf Stufe { $level }: **{ $name }** mit { $wins }
announce-leader = 👑 **{ $name }** hat jetzt die höchste Wertung des Servers: { $rating }.
announce-master = 🎉 **{ $name }** hat zum ersten Mal die Stufe Meister geschlagen.
announce-puzzle = 🧩 **Das Tagesrätsel.** Schwarz zieht und gewinnt.
announce-solvers =
    { $more ->
        [0] Das gestrige wurde gelöst von { $names }.
        [one] Das gestrige wurde gelöst von { $names } und { $more } weiteren Person.
       *[other] Das gestrige wurde gelöst von { $names } und { $more } weiteren.
    }
