ping-begun = { $member }, ta partie a commencé. Tu joues { $colour } : { $link }
ping-begun-your-move = { $member }, ta partie a commencé. Tu joues { $colour }, et c’est à toi : { $link }
ping-turn = { $member }, à toi de jouer. Limite : { $deadline }. { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, il te reste { $seconds } seconde pour jouer : { $link }
       *[other] { $member }, il te reste { $seconds } secondes pour jouer : { $link }
    }
ping-rematch = { $member }, ton adversaire propose une revanche : { $link }
