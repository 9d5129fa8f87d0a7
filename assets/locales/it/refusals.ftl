refusal-unknown-game = Non trovo questa partita. Iniziane una nuova con `/reversi play`.
refusal-not-a-player = Questa partita non è tua. Iniziane una con `/reversi play` o `/reversi challenge`.
refusal-not-your-turn = Non tocca ancora a te. La scacchiera si aggiorna quando muove il tuo avversario.
refusal-outdated = La partita è andata avanti. Guarda la scacchiera e riprova.
refusal-game-over = La partita è finita. Iniziane un'altra con `/reversi play` o `/reversi challenge`.
refusal-too-late = Il tuo tempo è scaduto prima di questa mossa, quindi la partita è finita.
refusal-level-fixed = Dopo la tua prima mossa il livello è fisso. Per cambiarlo, finisci o abbandona la partita.
refusal-own-invitation = Questo invito è tuo. Aspetta un avversario, o premi Annulla.
refusal-not-invited = Questo invito è per un'altra persona. Creane uno tuo con `/reversi challenge`.
refusal-not-the-host = Solo chi ha creato l'invito può annullarlo.
refusal-invitation-expired = L'invito è scaduto. Creane un altro con `/reversi challenge`.
refusal-invitation-taken = L'invito è già stato accettato. Creane un altro con `/reversi challenge`.
refusal-invitation-withdrawn = L'invito è stato annullato. Creane un altro con `/reversi challenge`.
refusal-already-waiting = Stai già cercando un avversario. Annulla quella ricerca per avviarne un'altra.
refusal-wrong-code = Nessuna stanza ha questo codice. Controllalo con chi te l'ha dato.
refusal-code-expired = Il codice è scaduto o è stato annullato. `/reversi room` ne dà uno nuovo.
refusal-code-used = Il codice è già stato usato. `/reversi room` ne dà uno nuovo.
refusal-own-code = Questa stanza è tua. Passa il codice a chi vuoi sfidare.
refusal-cross-server-off = Questo server ha disattivato le partite tra server. Fai giocare qui il tuo avversario, o gioca da un DM con me.
refusal-cross-server-off-for-opponent = Il server del tuo avversario ha disattivato le partite tra server. Gioca da quel server, o chiedi di iniziare altrove.
refusal-opponents-channel-closed = Nel canale in cui aspetta il tuo avversario non si possono più iniziare partite. Chiedi di iniziare in un altro.
refusal-nobody-to-ask = Dall'altra parte non c'è un membro a cui chiederlo.
refusal-own-offer = La tua proposta è ancora valida. Ora deve rispondere il tuo avversario.
refusal-offer-lapsed = La proposta è scaduta. Puoi farne una tu.
refusal-still-playing = La partita è ancora in corso. Riprova quando sarà finita.
refusal-rematch-too-late = La partita è finita da troppo tempo per una rivincita. Usa `/reversi challenge` o `/reversi room`.
refusal-rematch-taken = La rivincita è già iniziata. La trovi con `/reversi board`.
refusal-no-help-between-members = Puoi chiedere aiuti e ritirare mosse solo contro l'IA.
refusal-nothing-to-undo = Non hai ancora mosse da ritirare.
refusal-live-position = Così mostrerei la mia valutazione di una posizione di una partita in corso. Riprova quando sarà finita.
refusal-todays-puzzle = È il problema del giorno, o gli somiglia troppo. Si potrà analizzare domani; `/reversi puzzle` mostra la soluzione dopo il tuo tentativo.
refusal-playing-counted-game = Stai giocando una partita che conta, quindi finché non finisce non puoi usare il motore. La trovi con `/reversi board`.
refusal-analysis-busy = Ci sono troppe posizioni in analisi. Riprova tra un attimo.
refusal-analysis-spent = Per ora hai esaurito la tua quota di tempo del motore. Si ricarica in pochi minuti.
refusal-solve-running = Sto ancora lavorando alla tua ultima posizione. Ferma il calcolo, o aspetta che finisca.
refusal-too-many-empties = Risolvo posizioni con al massimo { $empties } caselle vuote e almeno una mossa da giocare.
refusal-solve-out-of-time = Non ho fatto in tempo a risolvere la posizione. Gioca una o due mosse e risolvi da lì.
refusal-solve-stopped = Calcolo interrotto.
refusal-only-a-position = È una posizione senza mosse, quindi non c'è nulla da rivedere. Aprila con `/reversi analyse`.
refusal-import-running = Sto ancora leggendo il tuo ultimo file. Riprova tra un attimo.
refusal-imports-busy = Ci sono troppi file in lettura. Riprova tra un attimo.
refusal-upload-failed = Il file non è arrivato per intero entro un minuto, o supera 10 MB. Invialo di nuovo.
refusal-unknown-line = Queste non sono le mosse di una partita. Apri una posizione, o parti dall'inizio.
refusal-file-forgotten = Non ho più quel file. Invialo di nuovo.
refusal-no-such-game =
    { $games ->
        [one] C'è una sola partita, e non ha quel numero o quel giocatore.
       *[other] Nessuna delle { $games } partite ha quel numero o quel giocatore.
    }
refusal-review-running = La tua ultima revisione è ancora in corso. Riprova quando sarà arrivata.
refusal-reviews-busy = Ci sono troppe revisioni in coda. Riprova tra qualche minuto.
refusal-nothing-to-review = La partita è finita senza mosse, quindi non c'è nulla da rivedere.
refusal-puzzle-coming = Sto ancora preparando il tuo problema. Arriva tra un attimo.
refusal-puzzles-busy = Ci sono troppi problemi in preparazione. Riprova tra un minuto.
refusal-export-running = L'esportazione è già in corso. Aspetta i file.
refusal-exports-busy = Ci sono troppe esportazioni in coda. Riprova tra qualche minuto.
refusal-no-own-puzzle = Non hai errori in attesa di soluzione. **Rivedi** una tua partita e i suoi errori diventeranno problemi.
refusal-nothing-to-try = Lì non c'è nessuna mossa da trovare.
refusal-unknown-study-link = Il link non porta a nessuna lezione o problema. Forse è incompleto.
refusal-puzzle-gone = Quel problema è concluso. `/reversi puzzle` te ne dà un altro.
refusal-square-taken = Mossa illegale: { $square } è occupata.
refusal-no-flips = Mossa illegale: { $square } non gira nessuna pedina.
refusal-too-many-games =
    { $games ->
        [one] Hai già { $games } partita in corso, il massimo. Finiscila, o usa `/reversi resign`.
       *[other] Hai già { $games } partite in corso, il massimo. Finiscine una, o usa `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] Il tuo avversario ha già { $games } partita in corso. Riprova quando l'avrà finita.
       *[other] Il tuo avversario ha già { $games } partite in corso. Riprova quando ne avrà finita una.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Troppi codici sbagliati. Riprova tra { $minutes } minuto.
       *[other] Troppi codici sbagliati. Riprova tra { $minutes } minuti.
    }
refusal-channel-closed = In questo server le partite si iniziano solo in alcuni canali.
refusal-open-channels = In questo server le partite si iniziano in { $channels }.
refusal-self-challenge = Non puoi autosfidarti. Indica un altro membro, o gioca contro di me con `/reversi play`.
refusal-finished-opening = In `opening` c'è una partita già finita. Lascia qualche mossa da giocare.
refusal-unknown-review = Non trovo questa revisione. Rifalla con `/reversi review`.
refusal-not-a-manager = Serve il permesso «Gestire il server».
refusal-too-many-channels =
    { $channels ->
        [one] L'elenco può contenere al massimo { $channels } canale. Prima toglilo.
       *[other] L'elenco può contenere al massimo { $channels } canali. Prima togline uno.
    }
refusal-too-fast = Vai un po' troppo veloce per me. Aspetta qualche secondo; puoi comunque muovere.
refusal-dead-link = Il link è già stato usato o è scaduto. Premi **Apri scacchiera** su Discord per averne uno nuovo.
refusal-session-ended = La tua sessione è terminata. Premi **Apri scacchiera** su Discord per rientrare.
refusal-unknown-watch-link = Il link non porta a nessuna partita. Controlla che sia completo; altrimenti la partita potrebbe essere stata cancellata.
refusal-other-channel = Questa partita non è tua né di questo canale.
refusal-private-game = Una partita privata non ha un link per gli spettatori.
refusal-not-present = Questa persona sta ancora entrando nell'Attività. Riprova tra un attimo.
refusal-no-tournament-rematch = Le partite di torneo non hanno rivincita. Iniziane una tua con `/reversi challenge`.
refusal-too-many-bands = Un server può avere al massimo { $bands } fasce di rating. Prima togline una.

refusal-unknown-tournament = Non trovo questo torneo. `/reversi tournaments` elenca quelli del server.
refusal-not-an-organiser = Può farlo solo chi organizza: serve il permesso «Gestire gli eventi».
refusal-too-many-tournaments = Questo server ha già { $most } tornei in programma o in corso, il massimo. Aspetta che ne finisca uno, o usa `/reversi-tournament cancel`.
refusal-tournament-name = Il nome del torneo (`name`) deve avere da 1 a { $most } caratteri.
refusal-rounds-without-swiss = `rounds` vale solo per lo svizzero. Negli altri formati decidono i giocatori o il tempo.
refusal-minutes-without-arena = `minutes` vale solo per l'arena. Omettilo, o scegli `format: Arena`.
refusal-pause-without-rounds = Arena e campionato non hanno turni tra cui fare una pausa. Ometti `pause`.
refusal-slow-arena = In un'arena il tempo (`clock`) deve essere inferiore a un giorno a mossa.
refusal-repeat-without-start = Per usare `repeat` serve un orario in `starts`, come `Friday 19:30 Europe/Paris`.
refusal-roles-off = In questo server i ruoli sono disattivati. Chi lo gestisce può attivarli con `/reversi-admin roles enabled: True`.
refusal-already-in = Partecipi già.
refusal-not-in = Non partecipi a questo torneo.
refusal-not-an-entrant = Questa persona non partecipa al torneo.
refusal-removed = L'organizzazione ha deciso di escluderti da questo torneo.
refusal-knocked-out = Non sei più in gara in questo torneo.
refusal-tournament-full = Il torneo è al completo: ha posto per { $most } giocatori.
refusal-entry-closed = È troppo tardi per iscriversi. `/reversi tournaments` mostra i prossimi tornei.
refusal-too-few-players =
    { $joined ->
        [0] Per iniziare servono due giocatori, e non ci sono ancora iscritti.
       *[other] Per iniziare servono due giocatori, e ce n'è solo { $joined }.
    }
refusal-already-begun = Il torneo è già iniziato.
refusal-tournament-over = Il torneo è finito. `/reversi tournaments` mostra i prossimi.
refusal-no-result-yet = Questa partita non ha ancora un risultato da correggere.
refusal-too-late-to-correct = Il torneo è finito da più di un giorno, quindi i risultati sono definitivi.
refusal-bracket-moved-on = Il turno successivo è già stato abbinato, quindi non si può più cambiare chi ha vinto l'incontro. Il punteggio sì.
refusal-needs-winner = L'incontro resterebbe senza vincitore, ed è troppo tardi per rigiocarlo.
refusal-no-repeat = Questo torneo non si ripete.
refusal-not-finished = Questo torneo non ha una classifica finale.
