drawn-title = Torneo: { $format }
drawn-subtitle = { $format } · { $players } giocatori · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    }
drawn-date = { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }

drawn-points =
    { $halves ->
        [1] ½ punto
        [2] 1 punto
       *[other] { $points } punti
    }
drawn-more-tied =
    { $count ->
        [one] e un altro
       *[other] e altri { $count }
    }
drawn-more-players =
    { $count ->
        [one] e un altro giocatore
       *[other] e altri { $count } giocatori
    }

drawn-points-heading = Punti
drawn-quotient-heading = BQ
drawn-games-heading = Partite
drawn-quotient = { $quotient }
drawn-bye = bye
drawn-bracket-round =
    { $players ->
        [2] Finale
        [4] Semifinali
        [8] Quarti di finale
        [16] Ottavi di finale
        [32] Sedicesimi
       *[other] Turno a { $players }
    }

drawn-win = Vittoria
drawn-draw = Patta
drawn-loss = Sconfitta
drawn-corrected = Rettifica
drawn-missed = Assenza
drawn-note-discs = Per ogni partita, le pedine di quel giocatore
drawn-note-opponents = Per ogni turno, la posizione in classifica dell'avversario
drawn-note-latest = Le ultime { $games } partite di ogni giocatore, con le sue pedine
drawn-note-quotient = BQ è il quoziente Brightwell, che decide a pari punti
drawn-note-ties = A pari punti decide il quoziente Brightwell
drawn-note-higher-seed = Se l'incontro resta pari, passa la testa di serie più alta

drawn-alt = Risultati di { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] Primo posto
        [2] Secondo posto
       *[3] Terzo posto
    }: { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] Una tabella mostra i risultati dei primi in classifica, turno per turno.
        [round-robin] Una tabella incrociata mostra tutte le partite.
        [knockout] Un tabellone mostra il cammino fino alla finale.
       *[arena] Una tabella mostra le serie di risultati dei primi in classifica.
    }
