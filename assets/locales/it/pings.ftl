ping-begun = { $member }, la tua partita è iniziata. Giochi con il { $colour }: { $link }
ping-begun-your-move = { $member }, la tua partita è iniziata. Giochi con il { $colour } e tocca a te: { $link }
ping-turn = { $member }, tocca a te. Scadenza: { $deadline }. { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, ti resta { $seconds } secondo per muovere: { $link }
       *[other] { $member }, ti restano { $seconds } secondi per muovere: { $link }
    }
ping-rematch = { $member }, il tuo avversario propone la rivincita: { $link }
