invitation-challenge =
    { $invitee }, { $host } ti sfida a Reversi!
    Scadenza: { $until }
invitation-open-challenge =
    { $host } vuole giocare a Reversi. Può accettare chiunque!
    Scadenza: { $until }
invitation-room =
    Il codice della tua stanza è `{ $code }`
    Chi inviti può inserirlo con `/reversi join` da qualsiasi server o DM, e la tua scacchiera comparirà in questo canale. Scadenza: { $until }.
invitation-quick =
    { $seconds ->
        [one] Cerco un avversario per { $host }… Se non arriva nessuno entro { $seconds } secondo, giocherà l'IA.
       *[other] Cerco un avversario per { $host }… Se non arriva nessuno entro { $seconds } secondi, giocherà l'IA.
    }
invitation-waiting = { $host } aspetta un avversario: chiunque può farsi avanti con `/reversi match`. Scadenza: { $until }.
invitation-name-notice = Il tuo avversario vedrà il tuo nome, a meno che tu non lo nasconda in `/reversi settings`.
invitation-erased = Questo invito è stato ritirato. Creane un altro con `/reversi challenge`.

terms-rated-with-anyone =
    { $games ->
        [one] Ufficiale (fino a { $games } partita al giorno tra gli stessi avversari)
       *[other] Ufficiale (fino a { $games } partite al giorno tra gli stessi avversari)
    }
terms-colour = { $host } gioca con il { $colour }
terms-random-colours = Colori casuali
terms-opening = Si parte da { $moves }
terms-balanced-opening = Apertura equilibrata

closed-by-joining = Il tuo invito è stato accettato e la partita è iniziata.
challenge-declined = La sfida di { $host } a { $invitee } è stata rifiutata.
challenge-cancelled = La sfida di { $host } a { $invitee } è stata annullata.
challenge-expired = La sfida di { $host } a { $invitee } è scaduta. Riprova con `/reversi challenge`.
open-challenge-cancelled = La sfida aperta di { $host } è stata annullata.
open-challenge-expired = La sfida aperta di { $host } è scaduta. Riprova con `/reversi challenge`.
room-cancelled = La tua stanza è stata chiusa.
room-expired = La tua stanza è scaduta. Riprova con `/reversi room`.
search-cancelled = La ricerca di un avversario per { $host } è stata annullata.
search-expired = La ricerca di un avversario per { $host } è scaduta. Riprova con `/reversi match`.
