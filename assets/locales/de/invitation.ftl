invitation-challenge =
    { $invitee }, { $host } fordert dich zu Reversi heraus!
    Offen bis { $until }
invitation-open-challenge =
    { $host } möchte Reversi spielen. Alle dürfen annehmen!
    Offen bis { $until }
invitation-room =
    Dein Raumcode ist `{ $code }`
    Wer mit dir spielen will, gibt ihn bis { $until } mit `/reversi join` ein, egal auf welchem Server oder in welcher DM. Dein Brett erscheint dann in diesem Kanal.
invitation-quick =
    { $seconds ->
        [one] Ich suche einen Gegner für { $host }… Kommt in { $seconds } Sekunde niemand, spielt die KI.
       *[other] Ich suche einen Gegner für { $host }… Kommt in { $seconds } Sekunden niemand, spielt die KI.
    }
invitation-waiting = { $host } wartet bis { $until } auf einen Gegner. Wer mag, nimmt mit `/reversi match` Platz.
invitation-name-notice = Dein Gegner sieht deinen Namen, sofern du ihn nicht in `/reversi settings` verbirgst.
invitation-erased = Diese Einladung wurde zurückgezogen. `/reversi challenge` erstellt eine neue.

terms-rated-with-anyone =
    { $games ->
        [one] Gewertet (bis zu { $games } Partie pro Tag und Paarung)
       *[other] Gewertet (bis zu { $games } Partien pro Tag und Paarung)
    }
terms-colour = { $host } spielt { $colour }
terms-random-colours = Zufällige Farben
terms-opening = Start nach { $moves }
terms-balanced-opening = Ausgeglichene Eröffnung

closed-by-joining = Deine Einladung wurde angenommen, die Partie hat begonnen.
challenge-declined = Die Herausforderung von { $host } an { $invitee } wurde abgelehnt.
challenge-cancelled = Die Herausforderung von { $host } an { $invitee } wurde zurückgezogen.
challenge-expired = Die Herausforderung von { $host } an { $invitee } ist abgelaufen. Neuer Versuch: `/reversi challenge`.
open-challenge-cancelled = Die offene Herausforderung von { $host } wurde zurückgezogen.
open-challenge-expired = Die offene Herausforderung von { $host } ist abgelaufen. Neuer Versuch: `/reversi challenge`.
room-cancelled = Dein Raum wurde geschlossen.
room-expired = Dein Raum ist abgelaufen. Neuer Versuch: `/reversi room`.
search-cancelled = Die Gegnersuche von { $host } wurde abgebrochen.
search-expired = Die Gegnersuche von { $host } ist abgelaufen. Neuer Versuch: `/reversi match`.
