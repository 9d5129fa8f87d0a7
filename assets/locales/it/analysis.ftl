analysis-description = Studia una posizione, con il valore di ogni mossa
analysis-position = Mosse come f5d6c3, una stringa di posizione, il nome di un'apertura o una partita
analysis-file = Una o più partite o posizioni salvate, fino a 10 MB
analysis-game = Con più partite: il numero di una, o il nome di un giocatore
analysis-several-options = Indica `position` oppure `file`, non entrambi.
analysis-game-alone = `game` sceglie una delle partite in `file` o `position`: indica anche uno dei due.

analysis-title = **Analisi**
analysis-shared-title = **Analisi** condivisa: qui può muovere chiunque
analysis-start = Posizione iniziale
analysis-set-up = Posizione impostata
analysis-move = Mossa { $number }: il { $colour } ha giocato **{ $square }**
analysis-variation-move = Mossa { $number }, in variante: il { $colour } ha giocato **{ $square }**
analysis-passed = Il { $colour } deve passare.
analysis-game-move = La partita è proseguita con **{ $square }**.
analysis-best-line = Sequenza migliore: `{ $moves }`
analysis-pass = passa
analysis-key = Ogni numero è il vantaggio finale del { $colour } dopo quella mossa; in oro la migliore
analysis-last-by = Ultima modifica di { $member }

analysis-depth = profondità { $depth }
analysis-book = libro di aperture
analysis-exact = valore esatto
analysis-solved = valore esatto; mosse peggiori a profondità { $depth }
analysis-leads = Il { $colour } è avanti di circa **{ $discs }** ({ $certainty }).
analysis-level = La partita è più o meno in equilibrio ({ $certainty }).
analysis-wins = Con le mosse migliori il { $colour } vince di **{ $discs }** ({ $certainty }).
analysis-draw = Con le mosse migliori è patta ({ $certainty }).

analysis-waiting = Aspetto che finisca il calcolo di un'altra persona…
analysis-deepening = Approfondisco…
analysis-solving = Risolvo… Mosse completate: { $solved } su { $moves }, in { $spent } s su un massimo di { $seconds }.
analysis-copy = Le mosse, poi la stringa di posizione. `/reversi analyse` apre le une e l'altra.
analysis-copy-board = La stringa di posizione. Si apre con `/reversi analyse`.
analysis-no-post = Non posso scrivere nel canale da cui hai aperto questa scacchiera.

button-analyse = Analizza
button-analyse-in-browser = Analizza nel browser
button-back = Indietro
button-forward = Avanti
button-back-to-game = Torna alla partita
button-deeper = Più a fondo
button-solve-position = Risolvi
button-stop = Ferma
button-play-from = Gioca da qui
button-copy = Copia

file-too-large = Il file supera il limite di { $megabytes } MB. Dividilo, o invia solo le partite che ti servono.
file-not-fetched = Non ho potuto scaricare il file. Invialo di nuovo.
games-list = Ci sono **{ $total }** partite. Scegline una, o ripeti l'invio indicando in `game` un numero o il nome di un giocatore.
games-entry = { $number }. { $dark } vs { $light }
games-entry-unnamed = Partita { $number }
menu-pick-game = Scegli una partita…
record-given =
    { $moves ->
        [one] La prima mossa era prestabilita e non viene valutata.
       *[other] Le prime { $moves } mosse erano prestabilite e non vengono valutate.
    }
