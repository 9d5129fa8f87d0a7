ping-begun = { $member }, sua partida começou. Você joga de { $colour }: { $link }
ping-begun-your-move = { $member }, sua partida começou. Você joga de { $colour }, e é sua vez: { $link }
ping-turn = { $member }, é sua vez. Jogue até { $deadline }: { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, você tem { $seconds } segundo para jogar: { $link }
       *[other] { $member }, você tem { $seconds } segundos para jogar: { $link }
    }
ping-rematch = { $member }, seu adversário propõe revanche: { $link }
