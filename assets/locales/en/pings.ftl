ping-begun = { $member }, your game has begun. You are { $colour }: { $link }
ping-begun-your-move = { $member }, your game has begun. You are { $colour }, and it's your move: { $link }
ping-turn = { $member }, it's your move, by { $deadline }: { $link }
ping-low-time =
    { $seconds ->
        [one] { $member }, { $seconds } second left to move: { $link }
       *[other] { $member }, { $seconds } seconds left to move: { $link }
    }
ping-rematch = { $member }, your opponent offers a rematch: { $link }
