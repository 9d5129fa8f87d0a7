ping-begun = { $member }, deine Partie hat begonnen. Du hast { $colour }: { $link }
ping-begun-your-move = { $member }, deine Partie hat begonnen. Du hast { $colour } und bist am Zug: { $link }
ping-turn = { $member }, du bist am Zug, bis { $deadline }: { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, noch { $seconds } Sekunde für deinen Zug: { $link }
       *[other] { $member }, noch { $seconds } Sekunden für deinen Zug: { $link }
    }
ping-rematch = { $member }, dir wird eine Revanche angeboten: { $link }
