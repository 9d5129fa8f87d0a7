ping-begun = { $member }, empezó tu partida. Juegas con { $colour }: { $link }
ping-begun-your-move = { $member }, empezó tu partida. Juegas con { $colour } y es tu turno: { $link }
ping-turn = { $member }, es tu turno. Plazo: { $deadline }. { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, te queda { $seconds } segundo para jugar: { $link }
       *[other] { $member }, te quedan { $seconds } segundos para jugar: { $link }
    }
ping-rematch = { $member }, tu rival te ofrece la revancha: { $link }
