review-description = Scopri dove si è decisa una partita (se omessa: la tua ultima)
review-game = Una tua partita conclusa; in un file con più partite, un numero o un giocatore
review-transcript = Una partita giocata altrove: mosse, PGN, GGF, SGF o un link con le mosse
review-file = Una o più partite salvate, fino a 10 MB

review-several-options = Indica `transcript` oppure `file`, non entrambi.
review-none-finished = Non hai ancora partite concluse. Giocane una, o forniscila con `transcript` o `file`.
review-not-among-latest = Non è una delle tue ultime partite. Scegli `game` dall'elenco, o aprila da `/reversi history`.

review-progress =
    { $ahead ->
        [0] Revisione in corso…
        [one] In coda, con { $ahead } revisione prima della tua…
       *[other] In coda, con { $ahead } revisioni prima della tua…
    }
review-title =
    { $moves ->
        [one] **Revisione** di { $moves } mossa
       *[other] **Revisione** di { $moves } mosse
    }
review-title-unfinished = { review-title }, partita non giocata fino in fondo
review-accuracy = precisione { $accuracy }/100
review-your-costliest = **Le mosse che ti sono costate di più**
review-none-of-yours-costly = Nessuna mossa ti è costata molto.
review-costliest = **Le mosse costate di più**
review-none-costly = Nessuna mossa è costata molto.
review-costly-move = Mossa { $number }: { $verdict }
review-well-played = Ben giocata: la tua **{ $played }** alla mossa { $number }.
review-cost-key = Il costo non indica le pedine girate, ma di quanto peggiora il punteggio finale se poi entrambi giocano al meglio.
review-exact-from = { review-cost-key } È esatto dalla mossa { $number } in poi, stimato prima.
review-all-estimates = { review-cost-key } Sono tutte stime del motore.
review-book-until = Fino alla mossa { $number } i valori vengono dal libro di aperture.
button-costly-move = #{ $rank } · Mossa { $number }
button-good-move = 👍 Mossa { $number }
button-next-mistake = Prossimo errore
button-other-mistake = Errore avversario
button-step-through = Mossa per mossa
button-own-side = Avevo il { $colour }
button-neither-side = Non giocavo io

graph-dark-leads = Nero avanti
graph-light-leads = Bianco avanti
graph-exact = esatto ›
graph-discs = pedine
graph-move = mossa
graph-alt = Grafico del vantaggio del Nero in pedine nel corso della partita. { $leads }
graph-alt-lead = { $lead } alla mossa { $number }

review-move = Mossa { $number } di { $total }: { $comment }
review-moves-stop = Le mosse finiscono qui.
review-end = Fine: Nero { $dark }, Bianco { $light }.
review-exact-key = Ogni numero è il vantaggio finale esatto del { $colour }. { review-colours-key }
review-estimated-key = Ogni numero è il vantaggio finale stimato del { $colour }. { review-colours-key }
review-book-key = Ogni numero è il vantaggio finale del { $colour } secondo il libro di aperture. { review-colours-key }
review-colours-key = La casella oro è la mossa migliore, quella bianca la mossa giocata.
review-punishment-key = La scacchiera mostra il seguito migliore dopo quella mossa, che può non essere quello della partita
button-summary = Riepilogo

review-your-move = La tua **{ $played }**
review-their-move = **{ $played }** del { $colour }
review-set-opening = { $subject } fa parte dell'apertura prestabilita.
review-hinted = { $subject } viene da un aiuto.
review-only-move = { $subject } è l'unica mossa.
review-best = { $subject } è la migliore.
review-as-good = { $subject } vale quanto la migliore.
review-exact-cost =
    { $discs ->
        [one] { $subject } costa esattamente { $discs } pedina nel punteggio finale.
       *[other] { $subject } costa esattamente { $discs } pedine nel punteggio finale.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } costa circa { $discs } pedina nel punteggio finale.
       *[other] { $subject } costa circa { $discs } pedine nel punteggio finale.
    }
review-better = Al posto di { $played } era meglio **{ $better }**.
