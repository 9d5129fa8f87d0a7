drawn-title = Turnier: { $format }
drawn-subtitle = { $format } · { $players } Personen · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
drawn-date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

drawn-points =
    { $halves ->
       *[other] { $points } Pkt.
    }
drawn-more-tied = und { $count } mehr
drawn-more-players =
    { $count ->
        [one] und { $count } weitere Person
       *[other] und { $count } weitere
    }

drawn-points-heading = Pkt.
drawn-quotient-heading = BQ
drawn-games-heading = Partien
drawn-quotient = { $quotient }
# Four letters, but narrower than "bye".
drawn-bye = frei
drawn-bracket-round =
    { $players ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
        [16] Achtelfinale
       *[other] Letzte { $players }
    }

drawn-win = Sieg
drawn-draw = Remis
drawn-loss = Niederlage
drawn-corrected = Korrigiert
drawn-missed = Verpasst
drawn-note-discs = Je Partie die eigene Steinzahl
drawn-note-opponents = Je Runde der Platz des Gegners
drawn-note-latest = Jeweils die letzten { $games } Partien, mit den eigenen Steinen
drawn-note-quotient = BQ ist der Brightwell-Quotient, der bei Gleichstand entscheidet
drawn-note-ties = Bei Gleichstand entscheidet der Brightwell-Quotient
drawn-note-higher-seed = Bleibt ein Match unentschieden, gewinnt, wer höher gesetzt ist

drawn-alt = Ergebnisse von { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] Erster Platz
        [2] Zweiter Platz
       *[3] Dritter Platz
    }: { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] Eine Tabelle zeigt die Ergebnisse der Führenden, Runde für Runde.
        [round-robin] Eine Kreuztabelle zeigt alle Partien.
        [knockout] Ein Turnierbaum zeigt den Weg ins Finale.
       *[arena] Eine Tabelle zeigt die Ergebnisserien der Führenden.
    }
