web-full = Al momento la scacchiera web è al completo. Entrerai appena si libera un posto.
web-too-many-pages =
    { $pages ->
        [one] Hai già la scacchiera aperta in { $pages } altra finestra, il massimo. Chiudila.
       *[other] Hai già la scacchiera aperta in altre { $pages } finestre, il massimo. Chiudine una.
    }
web-not-identified = Discord non ha confermato che sei in questa Attività. Chiudila e riaprila, o usa il link di **Apri scacchiera**.
web-discord-unavailable = Al momento Discord non può confermare chi sei. Riprova tra un attimo, o usa il link di **Apri scacchiera**.
web-round = Turno { $round } di { $rounds }
