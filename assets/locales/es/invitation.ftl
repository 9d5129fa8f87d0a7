invitation-challenge =
    { $invitee }, ¡{ $host } te desafía a una partida de Reversi!
    Plazo para aceptar: { $until }
invitation-open-challenge =
    { $host } quiere jugar Reversi. ¡Cualquiera puede aceptar!
    Plazo para aceptar: { $until }
invitation-room =
    El código de tu sala es `{ $code }`
    Tu rival puede usarlo con `/reversi join` desde cualquier servidor o MD, y tu tablero aparecerá en este canal. Plazo: { $until }.
invitation-quick =
    { $seconds ->
        [one] Buscando rival para { $host }… Si nadie llega en { $seconds } segundo, jugará la IA.
       *[other] Buscando rival para { $host }… Si nadie llega en { $seconds } segundos, jugará la IA.
    }
invitation-waiting = { $host } espera rival. Cualquiera puede sentarse a jugar con `/reversi match`. Plazo: { $until }.
invitation-name-notice = Tu rival verá tu nombre, salvo que lo ocultes en `/reversi settings`.
invitation-erased = Esta invitación se retiró. Crea otra con `/reversi challenge`.

terms-rated-with-anyone =
    { $games ->
        [one] Puntuable (hasta { $games } partida al día entre las mismas dos personas)
       *[other] Puntuable (hasta { $games } partidas al día entre las mismas dos personas)
    }
terms-colour = { $host } juega con { $colour }
terms-random-colours = Colores al azar
terms-opening = Desde { $moves }
terms-balanced-opening = Apertura equilibrada

closed-by-joining = Tu rival entró en la sala y la partida ya empezó.
challenge-declined = El desafío de { $host } a { $invitee } fue rechazado.
challenge-cancelled = El desafío de { $host } a { $invitee } se canceló.
challenge-expired = El desafío de { $host } a { $invitee } expiró. Se puede repetir con `/reversi challenge`.
open-challenge-cancelled = El desafío abierto de { $host } se canceló.
open-challenge-expired = El desafío abierto de { $host } expiró. Se puede repetir con `/reversi challenge`.
room-cancelled = Tu sala se canceló.
room-expired = Tu sala expiró. Crea otra con `/reversi room`.
search-cancelled = Se canceló la búsqueda de rival para { $host }.
search-expired = Expiró la búsqueda de rival para { $host }. Se puede repetir con `/reversi match`.
