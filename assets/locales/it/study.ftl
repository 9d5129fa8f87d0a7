learn-description = Brevi lezioni da giocare, dalle regole al conto del finale
learn-lesson = Quale (se omesso: da dove avevi lasciato)
learn-title = Lezione { $number }: { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Posizione { $number } di { $positions }
learn-done = Lezioni completate: { $done } su { $lessons }
learn-right = **Giusto!**
learn-wrong = No, non **{ $square }**.
learn-lesson-done = La lezione finisce qui.
learn-all-done = Era l'ultima lezione: ora prova l'IA al livello Adattivo, o un problema.
menu-lessons = Un'altra lezione…
button-lesson = Lezione: { $lesson }
button-next-lesson = Prossima lezione: { $lesson }
button-try-again = Riprova

study-opponent = Istruttore
study-opponent-caption = Gioca al meglio
study-caption-right = Giusto!
study-caption-wrong = Non questa

punishment-reply = La risposta migliore del { $colour } è **{ $square }**.
punishment-pass = Poi il { $colour } deve passare.
punishment-line = Il seguito migliore: `{ $moves }`.
punishment-numbered = I numeri sulle pedine indicano l'ordine delle mosse
punishment-end = La partita finirebbe così: Nero { $dark }, Bianco { $light }.

retry-title = Riprova
retry-puzzle-title = Un problema da una tua partita
retry-move = Mossa { $number } della partita
retry-task = Qui è stata giocata { $played }. **Trova una mossa migliore per il { $colour }.**
retry-best = **{ $square }** è la mossa migliore!
retry-as-good = **{ $square }** vale quanto la migliore!
retry-better =
    { $discs ->
        [one] **{ $square }** è meglio della mossa giocata, ma costa ancora circa { $discs } pedina nel punteggio finale.
       *[other] **{ $square }** è meglio della mossa giocata, ma costa ancora circa { $discs } pedine nel punteggio finale.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** costa circa { $discs } pedina nel punteggio finale.
       *[other] **{ $square }** costa circa { $discs } pedine nel punteggio finale.
    }
retry-answer = La mossa migliore è **{ $square }**.
retry-key = Ogni numero è il vantaggio che puoi aspettarti a fine partita, dopo quella mossa e il seguito migliore
button-show-best = Mostra la migliore
button-play-on = Gioca da qui
button-back-to-review = Torna alla revisione
button-next-puzzle = Prossimo problema
button-own-puzzle = I miei errori

progress-title = I tuoi progressi
button-progress = I miei progressi
progress-own-puzzles =
    { $count ->
        [0] Rivedi le tue partite, e i tuoi errori diventeranno problemi da risolvere.
        [one] { $count } tuo errore ti aspetta come problema da risolvere.
       *[other] { $count } tuoi errori ti aspettano come problemi da risolvere.
    }
progress-step = Livello Adattivo: { $step }
progress-accuracy = Precisione nelle partite riviste, dalla più vecchia alla più recente: { $listed }
progress-rising =
    { $games ->
        [one] In crescita: da { $before } a { $now }
       *[other] In crescita: da { $before } a { $now } nelle ultime { $games } partite
    }
progress-falling =
    { $games ->
        [one] In calo: da { $before } a { $now }
       *[other] In calo: da { $before } a { $now } nelle ultime { $games } partite
    }
progress-steady = Stabile a { $now }
progress-commonest =
    { $times ->
        [one] Errore più frequente: { $kind } ({ $times } volta)
       *[other] Errore più frequente: { $kind } ({ $times } volte)
    }

advice-goal = **Vince chi ha più pedine.** Hai il { $colour }: gioca su un cerchio per chiudere e girare quelle avversarie.
advice-losses = Periodo no? Cambiare può aiutare.
advice-out-of-time = Il tempo è scaduto. Ne vuoi di più?
button-first-lesson = Prima lezione
button-easier = Un avversario più facile
button-more-time = Più tempo: { $clock }
