challenge-description = Invite a member to a game
challenge-opponent = Whom to invite (default: anyone may accept)
challenge-other-bot = Other bots can't press my buttons. Challenge a member, or play me with `/reversi play`.
challenge-in-dm = Nobody else can see this DM. Invite a friend with `/reversi room`, or play me with `/reversi play`.
challenge-hidden = Here Discord shows my replies only to you, so nobody could accept. `/reversi room` gives you a code to pass to your opponent.
