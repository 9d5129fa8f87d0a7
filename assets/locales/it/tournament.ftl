tournament-description = Organizza un torneo di Reversi

create-description = Pubblica un torneo a cui i membri possono iscriversi
create-name = Come si chiama
create-format = Come si abbinano i giocatori (se omesso: Svizzero)
create-clock = Quanto tempo hanno i giocatori (se omesso: 10 minuti a testa; in un'arena, 5+3)
create-rounds = Quanti turni, in uno svizzero (se omesso: in base al numero di giocatori)
create-minutes = Per quanti minuti si fanno abbinamenti, in un'arena (se omesso: 60)
create-starts = In inglese: in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (se omesso: quando premi Avvia)
create-pause = Secondi tra un turno e l'altro (se omesso: 30)
create-repeat = True lo ripete ogni settimana, alla stessa ora locale
create-rated = False rende le partite amichevoli (se omesso: True)
create-role = Un ruolo per chi vince

starts-advice = Scrivi le parole in inglese, come in `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris`, `2027-03-05 19:30 UTC+1`, oppure usa un timestamp di Discord.
starts-unreadable = In `starts` non riesco a leggere un orario. { starts-advice }
starts-no-zone = Manca il fuso orario, e Discord non mi dice qual è il tuo. { starts-advice }
starts-unclear-zone = Non capisco quale fuso orario sia «{ $zone }». Usa un nome completo come `Europe/Paris` o `America/New_York`, o uno scarto come `UTC-5`. Una sigla può indicarne più d'uno.
starts-unclear-hour = Quell'orario può essere di mattina o di sera. Scrivilo come `07:30`, `19:30` o `7:30pm`.
starts-unclear-day = Può indicare più di un giorno. Scrivi in inglese un giorno della settimana o `tomorrow`, oppure una data come `2027-03-05`.
starts-skipped = Lì quell'orario non esiste, perché gli orologi vanno avanti e lo saltano. Scegline un altro.
starts-twice = Lì quell'orario capita due volte, perché gli orologi tornano indietro. Scegline un altro, o indicalo in UTC.
starts-past = L'orario in `starts` è già passato: { $time }. Scegline uno futuro.
starts-too-far-ahead = All'orario in `starts` manca più di un anno. Scegline uno più vicino.

progress-awaits-start = Inizia quando chi organizza preme Avvia
progress-starts-at = Inizio: { $time }
progress-games =
    { $playing ->
        [one] { $playing } partita in corso
       *[other] { $playing } partite in corso
    }
progress-round = Turno { $round } di { $rounds } · { progress-games }
progress-pause = Inizio del turno { $round } di { $rounds }: { $time }
progress-arena = Ultimi abbinamenti: { $time } · { progress-games }
progress-arena-closed = Abbinamenti chiusi · { progress-games }
progress-league = Partite decise: { $decided } su { $games }
progress-finished = Concluso
progress-finished-rounds = Concluso dopo { terms-rounds }
progress-finished-early = Concluso dopo { terms-rounds }: non erano possibili altri abbinamenti
progress-cancelled = Annullato dall'organizzazione
progress-too-few = Annullato: servivano almeno due iscritti
terms-rounds =
    { $rounds ->
        [one] { $rounds } turno
       *[other] { $rounds } turni
    }

entrant-playing = gioca contro { $opponent }
entrant-bye = ha il bye
entrant-streak = 🔥
entrant-withdrawn = ritiro
entrant-removed = esclusione
entrant-knocked-out = fuori al turno { $round }
entrant-lost-final = ha perso la finale

card-weekly = Ogni settimana alle { $time } ({ $zone })
card-role = Chi vince riceve { $role }
card-nobody = Non ci sono ancora iscritti.
card-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
card-key-quotient = Punti, poi quoziente Brightwell
card-key-arena = La vittoria vale 2 punti e la patta 1; 🔥 li raddoppia
card-corrected = ✏️ Risultato rettificato: { $dark } { $score } { $light }
card-more-corrected = ✏️ Altri risultati rettificati: { $more }.
button-join = Iscriviti
button-leave = Ritirati
button-start = Avvia
button-my-game = La mia partita
button-standings = Classifica
button-export = Esporta

between-rounds = **{ $name }**: il turno { $round } è finito. { $next }.

results-title = 🏆 Il torneo **{ $name }** è finito.
results-line =
    { $halves ->
        [1] { $medal } { $name } · { $points } punto
        [2] { $medal } { $name } · { $points } punto
       *[other] { $medal } { $name } · { $points } punti
    }
results-no-winner = Non ha un vincitore, perché è stato deciso da bye e partite a tavolino.
results-role-problem = Chi ha vinto non ha ricevuto { $role }. { $problem }
export-tournament =
    { $count ->
        [one] **{ $name }**: la classifica e { $count } partita.
       *[other] **{ $name }**: la classifica e { $count } partite.
    }
export-standings-alt = La classifica in CSV

joined = Partecipi al torneo **{ $name }**.
joined-with-pings = Ti avviserò a ogni tua partita.
joined-without-pings = Le notifiche sono disattivate: per trovare ogni scacchiera premi **La mia partita** sulla scheda.
joined-show-up = Fai la prima mossa entro due minuti, o perdi quella partita a tavolino ed esci dal torneo.
joined-show-up-slowly = Fai la prima mossa entro un giorno, o perdi quella partita a tavolino ed esci dal torneo.
left = Hai lasciato il torneo **{ $name }**.
left-for-good = Hai lasciato il torneo **{ $name }**. Una partita già iniziata continua, e conta.
left-midway = Hai lasciato il torneo **{ $name }** e non avrai nuove partite. Una già iniziata continua, e conta. Con **Iscriviti** rientri.
start-question = Il torneo **{ $name }** dovrebbe iniziare { $time }, e forse i giocatori non ci sono ancora. Avviarlo adesso?
button-start-now = Avvia adesso
started = Il torneo **{ $name }** è iniziato, con { $players } giocatori.
my-games = Le tue partite
my-game-your-move = { $disc } Tocca a te contro { $opponent }
my-game-their-move = { $disc } In attesa della mossa di { $opponent }
link-board = Scacchiera
button-go-to-board = Vai alla scacchiera
my-game-not-in = Non partecipi a questo torneo. `/reversi watch` ne elenca le partite.

waiting-start = La tua prima partita si apre all'inizio del torneo.
waiting-pause = Inizio del prossimo turno: { $time }.
waiting-round = Si attende la fine delle altre partite del turno.
waiting-bye = Hai il bye. Si attende la fine delle partite del turno.
waiting-arena = Giocherai appena si libera un avversario.
waiting-league = La prossima partita si apre quando entrambi potete giocarla.
waiting-none-left = Non hai altre partite. I risultati arrivano quando finisce l'ultima.
waiting-withdrawn = Sei fuori dal torneo. Per rientrare, premi **Iscriviti** sulla scheda.
waiting-won = Hai vinto il torneo!
waiting-finished = Il torneo è finito. La tua posizione: { $rank } su { $players }.
waiting-cancelled = Il torneo è stato annullato.

game-in-round = { $name }, turno { $round }
note-first-move = Chi non fa la prima mossa perde a tavolino
note-corrected = Risultato rettificato in { $score }
result-no-show = 🏆 { $winner } vince a tavolino: { $loser } non ha mosso in tempo. I rating non cambiano.
result-called-off = Partita interrotta dall'organizzazione del torneo. I rating non cambiano.
caption-no-show = Assente
thread-name-tournament = { $dark } vs { $light } · { $place }

tournaments-description = I tornei del server: futuri, in corso e passati
tournaments-title = Tornei
tournaments-none = Non ci sono tornei da mostrare. In un server, chiunque possa gestire gli eventi può crearne uno con `/reversi-tournament create`.
tournaments-running = In corso
tournaments-coming = In programma
tournaments-past = Passati
tournaments-round = turno { $round } di { $rounds }
tournaments-cancelled = annullato
link-card = Scheda
menu-open-tournament = Apri un torneo…

option-tournament = Quale, se ce n'è più d'uno
organise-none = Questo server non ha tornei in programma o in corso.
organise-several = C'è più di un torneo. Scegli quale in `tournament`.
remove-description = Escludi un giocatore da un torneo
remove-done = { $member } è fuori dal torneo **{ $name }** e non può rientrare. Perde a tavolino le partite che aveva in corso.
cancel-description = Annulla un torneo
cancel-question = Annullare il torneo **{ $name }**? Le partite in corso vengono interrotte e non ci sarà un vincitore.
cancel-repeat-note = Quello della prossima settimana si terrà comunque. Per chiudere la serie, usa `/reversi-tournament stop-repeat`.
button-cancel-tournament = Annulla il torneo
button-keep-tournament = Mantienilo
cancel-done = Il torneo **{ $name }** è annullato.
stop-repeat-description = Fai del torneo di questa settimana l'ultimo della serie
stop-repeat-done = Il torneo **{ $name }** non si ripeterà. Questa edizione si tiene comunque.
correct-description = Cambia un risultato, fino a un giorno dopo la fine
correct-game = Quale partita; scrivi un nome per trovarla
correct-result = Le pedine del Nero e poi del Bianco, nell'ordine mostrato, come 40-24
correct-label = Turno { $round }: { $dark } { $score } { $light } ({ $name })
correct-arena-label = Partita { $number }: { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Scegli `game` tra i suggerimenti: sono le partite decise dei tornei in corso o finiti da meno di un giorno.
correct-bad-score = In `result` vanno due numeri di pedine con somma 64, prima quello del Nero: `40-24`, `32-32` o `0-64`.
correct-done = Ora il risultato è { $dark } { $score } { $light }, ed è segnato come rettificato. I rating restano com'erano.
