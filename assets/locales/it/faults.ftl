unknown-command = Non conosco questo comando. Trovi l'elenco in `/reversi help`.
unknown-control = Non riconosco questo pulsante. `/reversi board` recupera una partita; `/reversi play` ne inizia una.
unknown-choice = Scegli `{ $option }` dall'elenco proposto da Discord.
unknown-member = Non trovo questo membro.

fault-ours = Qualcosa è andato storto da parte mia. Riprova.
fault-no-records = Non riesco ad accedere al mio archivio. Riprova tra un attimo.
fault-board-may-come = Il mio archivio è lento in questo momento. Se l'operazione è riuscita, il risultato comparirà qui a breve.
fault-saved = Ho salvato, ma non posso ancora mostrare il risultato.
fault-uncertain = Il mio archivio è lento in questo momento e non so se l'operazione è riuscita. Ricontrolla tra un attimo.
