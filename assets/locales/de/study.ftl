learn-description = Kurze Lektionen am Brett, von den Regeln bis zum Auszählen
learn-lesson = Welche (Standard: wo du aufgehört hast)
learn-title = Lektion { $number }: { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Stellung { $number } von { $positions }
learn-done = Lektionen geschafft: { $done } von { $lessons }
learn-right = **Richtig!**
learn-wrong = Nicht **{ $square }**.
learn-lesson-done = Lektion geschafft.
learn-all-done = Das war die letzte Lektion. Versuch dich jetzt an der adaptiven KI oder an einem Rätsel.
menu-lessons = Andere Lektion…
button-lesson = Lektion: { $lesson }
button-next-lesson = Weiter: { $lesson }
button-try-again = Nochmal

study-opponent = Coach
study-opponent-caption = Spielt optimal
study-caption-right = Richtig!
study-caption-wrong = Leider nicht

punishment-reply = Die beste Antwort von { $colour } ist **{ $square }**.
punishment-pass = { $colour } muss dann passen.
punishment-line = Bei bestem Spiel folgt: `{ $moves }`.
punishment-numbered = Die Zahlen auf den Steinen zeigen die Reihenfolge der Züge
punishment-end = Der Endstand wäre: Schwarz { $dark }, Weiß { $light }.

retry-title = Neuer Versuch
retry-puzzle-title = Ein Rätsel aus deiner Partie
retry-move = Zug { $number } der Partie
retry-task = **Finde für { $colour } einen besseren Zug** als den Partiezug { $played }.
retry-best = **{ $square }** ist der beste Zug!
retry-as-good = **{ $square }** gehört zu den besten Zügen!
retry-better =
    { $discs ->
        [one] **{ $square }** ist besser als der Partiezug, kostet im Endstand aber noch etwa { $discs } Stein.
       *[other] **{ $square }** ist besser als der Partiezug, kostet im Endstand aber noch etwa { $discs } Steine.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** kostet im Endstand etwa { $discs } Stein.
       *[other] **{ $square }** kostet im Endstand etwa { $discs } Steine.
    }
retry-answer = Der beste Zug ist **{ $square }**.
retry-key = Jede Zahl ist der Endvorsprung, den du nach diesem Zug bei bestem Spiel erwarten kannst
button-show-best = Besten Zug zeigen
button-play-on = Ab hier spielen
button-back-to-review = Zur Auswertung
button-next-puzzle = Neues Rätsel
button-own-puzzle = Meine Fehler

progress-title = Dein Fortschritt
button-progress = Fortschritt
progress-own-puzzles =
    { $count ->
        [0] Werte deine Partien aus, dann werden aus deinen Fehlern Rätsel.
        [one] { $count } deiner Fehler wartet als Rätsel.
       *[other] { $count } deiner Fehler warten als Rätsel.
    }
progress-step = Adaptive KI: { $step }
progress-accuracy = Präzision in ausgewerteten Partien, die neueste zuletzt: { $listed }
progress-rising =
    { $games ->
        [one] Steigend: { $now }, vorher { $before }
       *[other] Steigend: { $now } in den letzten { $games } Partien, vorher { $before }
    }
progress-falling =
    { $games ->
        [one] Fallend: { $now }, vorher { $before }
       *[other] Fallend: { $now } in den letzten { $games } Partien, vorher { $before }
    }
progress-steady = Konstant bei { $now }
progress-commonest = Häufigster Fehler: { $kind } ({ $times }-mal)

advice-goal = **Das Ziel:** am Ende mehr Steine. Du hast { $colour }: Setze auf ein Feld mit Ring, um gegnerische Steine einzuschließen und umzudrehen.
advice-losses = Läuft gerade nicht? Abwechslung kann helfen.
advice-out-of-time = Die Zeit ist abgelaufen. Möchtest du mehr?
button-first-lesson = Erste Lektion
button-easier = Leichtere Stufe
button-more-time = Mehr Zeit: { $clock }
