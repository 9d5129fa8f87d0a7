forget-description = Cancella tutto ciò che il bot sa di te
forget-question =
    Cancellare tutto ciò che so di te? Abbandoni le partite in corso e io elimino nome, statistiche, rating, impostazioni, lezioni, grado del livello Adattivo, precisione, problemi e partite contro l'IA. I tuoi avversari conservano i loro risultati, contro «un ex giocatore». **Non si può tornare indietro.**
    I messaggi già pubblicati restano su Discord; tolgo il tuo nome dalle scacchiere e dai thread dell'ultimo giorno. Restano validi un'eventuale esclusione dalle classifiche decisa da chi gestisce un server e il limite di oggi sulle partite ufficiali.
button-forget = Cancella i miei dati
forget-unfinished = Non ho potuto finire di cancellare i tuoi dati. Premi di nuovo il pulsante.
forget-done = Fatto: hai abbandonato le tue partite e i tuoi dati sono stati cancellati.
