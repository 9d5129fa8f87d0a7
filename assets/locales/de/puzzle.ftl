puzzle-description = Tägliches Endspielrätsel, Training und Rätsel aus deinen Partien
puzzle-difficulty = Tagesrätsel, Training oder deine Fehler (Standard: Täglich)
puzzle-daily = Täglich
puzzle-easy = Leicht
puzzle-medium = Mittel
puzzle-hard = Schwer

# Not "Aufgabe", which is a resignation.
puzzle-title = Rätsel: { $kind }
puzzle-task = **Schwarz zieht und gewinnt.** Nur ein Zug schafft das.
puzzle-daily-task = **Schwarz zieht und gewinnt.** Nur ein Zug schafft das, und du hast einen Versuch.
puzzle-still-winning = { $moves } Du stehst weiter auf Gewinn.
puzzle-solved = Gelöst! Du gewinnst **{ $dark }–{ $light }**.
puzzle-loses = **{ $square }** verliert. { puzzle-solution }
puzzle-only-draws = **{ $square }** reicht nur zum Remis. { puzzle-solution }
puzzle-solution = Richtig ist `{ $line }`, das gewinnt { $dark }–{ $light }.
puzzle-key = Die Zahlen zeigen für jeden Zug den Endvorsprung
puzzle-solution-step = Lösung: Zug { $number } von { $moves }
puzzle-solution-end = Schwarz gewinnt **{ $dark }–{ $light }**.
puzzle-retry-note = Ein zweiter Versuch zählt für keine Serie
puzzle-step-and-pass = { $square } (Pass)
puzzle-daily-streak = Tagesserie { $streak } (Rekord { $best })
puzzle-practice-streak = Trainingsserie { $streak } (Rekord { $best })
puzzle-next = Nächstes Rätsel { $when }
puzzle-posted-solved = 🧩 { $member } hat dieses Rätsel ({ $kind }) gelöst.
puzzle-posted-failed = 🧩 { $member } hat sich an diesem Rätsel ({ $kind }) die Zähne ausgebissen.
button-solve = Lösen
button-back-to-puzzle = Zum Rätsel
button-puzzle = Rätsel: { $kind }

puzzle-caption-open = Finde den Sieg
puzzle-caption-solved = Gelöst
puzzle-caption-failed = Nicht gelöst
puzzle-caption-solution = Lösung
