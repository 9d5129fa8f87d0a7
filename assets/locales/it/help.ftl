help-description = Come si gioca, regole e consigli
menu-help = Altri argomenti…
help-contact = **Chi gestisce questo bot**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = Come si gioca
help-playing =
    Chiudi una fila di pedine avversarie tra due delle tue: si girano e prendono il tuo colore. Vince chi alla fine ha più pedine. `/reversi learn` te lo insegna sulla scacchiera, con brevi lezioni.

    { "" }**Inizia una partita**
    `/reversi play` contro l'IA
    `/reversi challenge` contro un membro di questo server
    `/reversi match` contro chiunque, ovunque sia
    `/reversi room` e `/reversi join` contro amici che sono altrove

    { "" }**Muovi**
    Ogni casella in cui puoi giocare ha un cerchio con il suo nome. Tocca il pulsante con quel nome, o scrivi `/reversi move`. Di norma il tempo è di { $clock }; se scade, perdi.

    Il resto è nel menu: regole, scacchiera, allenamento, risultati, tornei, gestione di un club e i tuoi dati. Conservo il tuo nome, le partite e le impostazioni finché non usi `/reversi forget`.

help-rules-title = Le regole
help-rules-picture = Il Nero ha giocato f5. La pedina bianca in e5, chiusa tra f5 e d5, è stata girata. Ora il Bianco può giocare in una qualsiasi casella cerchiata.
help-rules =
    1. La scacchiera ha 8×8 caselle e all'inizio ci sono quattro pedine al centro. Muove per primo il Nero.
    2. Posa una pedina su una casella vuota in modo da chiudere, tra questa e un'altra delle tue, una fila dritta e ininterrotta di pedine avversarie: in orizzontale, in verticale o in diagonale.
    3. Tutte le pedine così chiuse si girano, nelle otto direzioni insieme. Le pedine girate non ne fanno girare altre.
    4. Ogni mossa deve girare almeno una pedina. Se non hai mosse del genere passi, e lo faccio io per te. Non puoi passare per scelta.
    5. La partita finisce quando nessuno dei due può muovere, di solito a scacchiera piena. Vince chi ha più pedine; con lo stesso numero è patta.

    Se alla fine restano caselle vuote, il punteggio da torneo le assegna a chi vince.

    { "" }**Le origini**
    Il Reversi comparve in Inghilterra negli anni Ottanta dell'Ottocento; Lewis Waterman e John Mollett se ne contesero l'invenzione. Goro Hasegawa gli diede l'attuale posizione di partenza fissa in Giappone, dove nel 1973 fu messo in vendita con il nome di Othello.

help-board-title = La scacchiera
help-board =
    { "" }**Leggi la scacchiera**
    Un punto dorato segna l'ultima mossa di ciascun colore, un contorno dorato la più recente. Un rombo segna le pedine appena girate.

    { "" }**Posso toccare direttamente la scacchiera?**
    Sì, se ha il pulsante **Apri scacchiera**. Ritrovi la stessa partita su una pagina interattiva, e puoi tornare in chat a qualsiasi mossa.

    { "" }**Dov'è finita la mia scacchiera?**
    `/reversi board` la pubblica di nuovo. In un canale affollato, inizia con `where: Thread`, o con `where: In privato` contro l'IA.

help-levels-title = I livelli dell'IA
help-levels =
    { $levels }

    Adattivo all'inizio salta più gradi alla volta, poi si sposta di uno solo. Un'amichevole o una vittoria assistita non cambia il grado.

    Ogni livello varia le sue mosse, quindi la stessa sequenza vincente non funziona due volte. `/reversi play` ricorda il tuo ultimo livello; puoi cambiarlo dal menu sotto una partita nuova o conclusa.

    Per una posizione che nessuno sa a memoria, scegli `opening: Equilibrata`: otto mosse casuali che lasciano la partita in equilibrio. Oppure indica un'apertura, come `Tiger`, per allenarti.

help-coach-title = Allenamento
help-coach =
    { "" }**Posso portare una partita giocata altrove?**
    Sì: incollala in `/reversi review` o `/reversi analyse`, oppure allegala con `file`.

    { "" }**Usare Aiuto e Ritira costa qualcosa?**
    La partita diventa assistita: una vittoria non entra nelle tue statistiche, mentre una sconfitta conta comunque.

help-records-title = Risultati e rating
help-records =
    { "" }**Perché il mio rating ha un punto interrogativo?**
    È provvisorio per circa le prime dodici partite contro altri membri. Le partite contro l'IA si contano per livello e non cambiano mai il rating. Una partita tra server diversi cambia solo il rating globale.

    { "" }**Perché una partita non è stata contata?**
    Se finisce prima che entrambi abbiano mosso, è annullata. Un'amichevole non cambia il rating, e contro l'IA non conta affatto. Sono amichevoli le partite con un'apertura scritta da te in `opening` e quelle che seguono dieci partite ufficiali in un giorno tra gli stessi avversari.

    { "" }**Posso conservare una partita?**
    { "" }**Condividi** ti dà le mosse e una GIF, mentre **Esporta**, in `/reversi history`, tutte le tue partite in PGN.

help-tournaments-title = Tornei
help-tournaments =
    `/reversi tournaments` elenca quelli di questo server. Premi **Iscriviti** sulla scheda di un torneo e ti avviso a ogni tua partita. Ci arrivi anche con **La mia partita**.

    Fai la prima mossa entro due minuti, o entro un giorno se il tempo si conta in giorni. Altrimenti perdi a tavolino ed esci dal torneo; con **Iscriviti** rientri. Sconfitta a tavolino, abbandono e sconfitta per il tempo valgono tutti 0–64.

    { "" }**Svizzero.** A ogni turno incontri un nuovo avversario con un punteggio simile. A pari punti decide il quoziente Brightwell: le tue pedine, più un bonus per i punti dei tuoi avversari.
    { "" }**Girone all'italiana.** Incontri tutti. Se il tempo si conta in giorni è un campionato, con tutte le partite aperte insieme.
    { "" }**Eliminazione diretta.** Chi perde è fuori. Dopo una patta si rigioca una volta, poi passa la testa di serie più alta.
    { "" }**Arena.** Appena finisci una partita hai un nuovo avversario. La vittoria vale 2 punti e la patta 1, raddoppiati dopo due vittorie di fila.

    Chiunque possa gestire gli eventi può creare un torneo: a `/reversi-tournament create` basta un nome.

help-club-title = Gestire un club

help-strategy-title = Consigli di strategia
help-strategy =
    { "" }**Prendi gli angoli.** Una pedina in angolo non si può mai girare e fa da àncora ai bordi vicini.

    { "" }**Stai alla larga dagli angoli vuoti.** Le caselle che li toccano, soprattutto b2, g2, b7 e g7, tendono a regalarli all'avversario.

    { "" }**All'inizio gira poche pedine.** Fino alle ultime mosse il loro numero conta poco. Meno pedine spesso vuol dire più scelta.

    { "" }**Resta al centro.** Le pedine che toccano caselle vuote danno mosse all'avversario. Lasciagli solo quelle cattive.

    { "" }**Fai l'ultima mossa in ogni regione.** Nel finale, gioca dove le caselle vuote sono in numero dispari.

    Con `/reversi learn` puoi mettere in pratica ogni consiglio.

help-questions-title = Domande frequenti
help-questions =
    { "" }**È lo stesso gioco di Othello?**
    Sì: scacchiera, posizione iniziale e regole sono quelle dei tornei di Othello. Reversi è il nome più antico del gioco; Othello è un marchio, i cui titolari non hanno nulla a che fare con questo bot.

    { "" }**Perché ho saltato il turno?**
    Non avevi mosse che girassero una pedina, quindi hai passato.

    { "" }**Posso avere più tempo?**
    Sceglilo con `clock`, fino a 3 giorni a mossa. Nelle partite lente contro altri membri ti avviso quando tocca a te.

    { "" }**Perché non ho ricevuto la notifica in un DM?**
    Nei DM con me le notifiche sono spente finché non le attivi in `/reversi settings`. Nei DM con un'altra persona, Discord mi permette di avvisarti solo per circa un quarto d'ora dall'ultimo tocco.

    { "" }**Posso giocare in un'altra lingua?**
    Uso la tua lingua di Discord, o quella che scegli in `/reversi settings`. Chi gestisce il server può fissarne una per ciò che è comune a un canale, in `/reversi-admin settings`.

    { "" }**E se il bot si riavvia?**
    La partita continua, i pulsanti funzionano ancora e il tempo perso ti viene restituito.

    { "" }**Posso giocare più partite insieme?**
    Fino a { $games }.

help-privacy-title = I tuoi dati
help-privacy =
    { "" }**Che cosa conservo**
    Il tuo ID e il tuo nome su Discord, le tue partite (con server, data e ora), le statistiche, i risultati nei tornei, la lingua e le impostazioni. Per allenarti conservo anche le lezioni completate, il grado del livello Adattivo, i tuoi problemi, la precisione e gli errori delle ultime 50 partite riviste, da cui nascono i tuoi problemi personali, e i nomi dei giocatori delle ultime 200 partite che mi hai inviato. Se apri la scacchiera web, conservo la sessione e il suo canale per un giorno dall'ultimo uso. Non posso leggere i tuoi messaggi.

    { "" }**Chi li vede**
    Il tuo nome è visibile ai tuoi avversari, anche in altri server, e a chiunque apra una classifica globale. Con `/reversi settings` puoi nasconderlo e uscire da quelle classifiche. `/reversi stats` mostra a chiunque le tue statistiche, i progressi e le aperture che giochi di più. I membri di un server possono sfogliare le partite pubbliche giocate lì, e chi lo gestisce può esportarle. Il tuo nome compare nei suoi tornei e può comparire nei suoi annunci. Il link per guardare una partita pubblica la mostra a chiunque lo abbia, con il tuo nome se non lo nascondi.

    { "" }**Per quanto tempo**
    Finché non usi `/reversi forget`, che li cancella subito. I tuoi avversari conservano i loro risultati, contro «un ex giocatore», e i messaggi già pubblicati restano su Discord. Perché la cancellazione non serva ad aggirare le regole, conservo il tuo ID se chi gestisce un server ha deciso di escluderti dalle classifiche e, per un giorno, gli orari delle tue partite ufficiali, sotto un hash degli ID dei due giocatori.
