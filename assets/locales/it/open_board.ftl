button-open-board = Apri scacchiera
button-open-activity = Apri in Discord
button-play-in-browser = Gioca nel browser
button-watch-in-browser = Guarda nel browser

open-board-ready = La tua scacchiera è pronta.
open-board-launched = Se l'Attività non si apre, usa il browser.
open-board-warning =
    { $minutes ->
        [one] **Non condividere il link del pulsante:** chi lo apre accede a tuo nome. Funziona una volta sola, entro { $minutes } minuto.
       *[other] **Non condividere il link del pulsante:** chi lo apre accede a tuo nome. Funziona una volta sola, entro { $minutes } minuti.
    }
open-board-watch = Con quest'altro chiunque può guardare, e puoi condividerlo senza rischi: <{ $link }>
open-board-off = La scacchiera web è disattivata. I pulsanti sotto la scacchiera funzionano comunque.
open-board-no-launch = Qui l'Attività non si può aprire. `/reversi play` inizia una partita in chat.
