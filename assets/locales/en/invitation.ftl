invitation-challenge =
    { $invitee }, { $host } challenges you to Reversi!
    Open until { $until }
invitation-open-challenge =
    { $host } wants a game of Reversi. Anyone may accept!
    Open until { $until }
invitation-room =
    Your room's code is `{ $code }`
    A friend in any server or DM enters it with `/reversi join`, by { $until }. Your board will then appear in this channel.
invitation-quick =
    { $seconds ->
        [one] Finding { $host } an opponent… If nobody comes in { $seconds } second, the AI will play.
       *[other] Finding { $host } an opponent… If nobody comes in { $seconds } seconds, the AI will play.
    }
invitation-waiting = { $host } is waiting for an opponent until { $until }. Anyone can take the seat with `/reversi match`.
invitation-name-notice = Your opponent will see your name, unless you hide it in `/reversi settings`.
invitation-erased = This invitation has been withdrawn. `/reversi challenge` makes a new one.

## The small print.

terms-rated-with-anyone =
    { $games ->
        [one] Rated (up to { $games } game a day for the same two)
       *[other] Rated (up to { $games } games a day for the same two)
    }
terms-colour = { $host } plays { $colour }
terms-random-colours = Random colours
terms-opening = From { $moves }
terms-balanced-opening = Balanced opening

## Once it has closed.

closed-by-joining = Your friend has joined, and the game has begun.
challenge-declined = { $host }'s challenge to { $invitee } was declined.
challenge-cancelled = { $host }'s challenge to { $invitee } was cancelled.
challenge-expired = { $host }'s challenge to { $invitee } has expired. `/reversi challenge` tries again.
open-challenge-cancelled = { $host }'s open challenge was cancelled.
open-challenge-expired = { $host }'s open challenge has expired. `/reversi challenge` tries again.
room-cancelled = Your room was cancelled.
room-expired = Your room has expired. `/reversi room` tries again.
search-cancelled = { $host }'s search for an opponent was cancelled.
search-expired = { $host }'s search for an opponent has expired. `/reversi match` tries again.
