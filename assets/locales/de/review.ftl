review-description = Sehen, wo eine Partie entschieden wurde (Standard: deine letzte)
review-game = Eine deiner beendeten Partien; bei einer Datei mit mehreren: Nummer oder Spielername
review-transcript = Eine externe Partie: Züge, PGN, GGF, SGF oder ein Link mit den Zügen
review-file = Datei mit einer oder mehreren Partien, bis 10 MB

review-several-options = Gib entweder `transcript` oder `file` an, nicht beides.
review-none-finished = Du hast noch keine Partie beendet. Spiele eine oder gib `transcript` oder `file` an.
review-not-among-latest = Das ist keine deiner letzten Partien. Wähle `game` aus der Liste oder öffne sie in `/reversi history`.

review-progress =
    { $ahead ->
        [0] Ich werte aus…
        [one] In der Warteschlange, noch { $ahead } Auswertung vor deiner…
       *[other] In der Warteschlange, noch { $ahead } Auswertungen vor deiner…
    }
review-title =
    { $moves ->
        [one] **Auswertung** von { $moves } Zug
       *[other] **Auswertung** von { $moves } Zügen
    }
review-title-unfinished = { review-title }, nicht zu Ende gespielt
review-accuracy = Präzision { $accuracy }/100
review-your-costliest = **Deine teuersten Züge**
review-none-of-yours-costly = Keiner deiner Züge hat viel gekostet.
review-costliest = **Die teuersten Züge**
review-none-costly = Kein Zug hat viel gekostet.
review-costly-move = Zug { $number }: { $verdict }
review-well-played = Gut gespielt: dein **{ $played }** im { $number }. Zug.
review-cost-key = Kosten sind keine umgedrehten Steine: Sie sagen, um wie viel der Endstand schlechter wird, wenn danach beide Seiten optimal spielen.
review-exact-from = { review-cost-key } Ab Zug { $number } exakt, davor geschätzt.
review-all-estimates = { review-cost-key } Alle Werte sind Schätzungen der Engine.
review-book-until = Bis Zug { $number } stammen die Werte aus dem Eröffnungsbuch.
button-costly-move = #{ $rank } · Zug { $number }
button-good-move = 👍 Zug { $number }
button-next-mistake = Nächster Fehler
button-other-mistake = Gegnerfehler
button-step-through = Nachspielen
button-own-side = Ich war { $colour }
button-neither-side = Weder noch

graph-dark-leads = Schwarz führt
graph-light-leads = Weiß führt
graph-exact = exakt ›
graph-discs = Steine
graph-move = Zug
graph-alt = Ein Diagramm des Vorsprungs von Schwarz in Steinen über die Partie. { $leads }
graph-alt-lead = { $lead } bei Zug { $number }

review-move = Zug { $number } von { $total }: { $comment }
review-moves-stop = Hier enden die Züge.
review-end = Endstand: Schwarz { $dark }, Weiß { $light }.
review-exact-key = Jede Zahl ist der exakte Endvorsprung von { $colour }. { review-colours-key }
review-estimated-key = Jede Zahl ist der geschätzte Endvorsprung von { $colour }. { review-colours-key }
review-book-key = Jede Zahl ist der Endvorsprung von { $colour } laut Eröffnungsbuch. { review-colours-key }
review-colours-key = Das goldene Feld ist der beste Zug, ein weißes der gespielte.
review-punishment-key = Das Brett zeigt das beste Spiel nach diesem Zug; die Partie kann anders verlaufen sein
button-summary = Fazit

review-your-move = Dein **{ $played }**
review-their-move = **{ $played }** von { $colour }
review-set-opening = { $subject } gehört zur vorgegebenen Eröffnung.
review-hinted = { $subject } war ein Tipp.
review-only-move = { $subject } ist der einzige Zug.
review-best = { $subject } ist der beste Zug.
review-as-good = { $subject } gehört zu den besten Zügen.
review-exact-cost =
    { $discs ->
        [one] { $subject } kostet im Endstand genau { $discs } Stein.
       *[other] { $subject } kostet im Endstand genau { $discs } Steine.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } kostet im Endstand etwa { $discs } Stein.
       *[other] { $subject } kostet im Endstand etwa { $discs } Steine.
    }
review-better = Besser als { $played } war **{ $better }**.
