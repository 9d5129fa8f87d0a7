invitation-challenge =
    { $invitee }, { $host } te défie au Reversi !
    Expiration : { $until }
invitation-open-challenge =
    { $host } cherche une partie de Reversi. Tout le monde peut accepter !
    Expiration : { $until }
invitation-room =
    Le code de ta table est `{ $code }`
    Ton adversaire le saisit avec `/reversi join`, sur n’importe quel serveur ou en MP. Ton othellier apparaîtra alors dans ce salon. Expiration : { $until }
invitation-quick =
    { $seconds ->
        [one] Je cherche un adversaire pour { $host }… Si personne ne vient d’ici { $seconds } seconde, l’IA jouera.
       *[other] Je cherche un adversaire pour { $host }… Si personne ne vient d’ici { $seconds } secondes, l’IA jouera.
    }
invitation-waiting = { $host } attend un adversaire. Tout le monde peut prendre la place avec `/reversi match`. Expiration : { $until }
invitation-name-notice = Ton adversaire verra ton nom, sauf si tu le masques dans `/reversi settings`.
invitation-erased = Cette invitation a été retirée. `/reversi challenge` en crée une nouvelle.

terms-rated-with-anyone =
    { $games ->
        [one] Partie classée (jusqu’à { $games } par jour entre les mêmes adversaires)
       *[other] Partie classée (jusqu’à { $games } par jour entre les mêmes adversaires)
    }
terms-colour = { $host } joue { $colour }
terms-random-colours = Couleurs au hasard
terms-opening = Départ après { $moves }
terms-balanced-opening = Ouverture équilibrée

closed-by-joining = Ton adversaire a rejoint la table, et la partie a commencé.
challenge-declined = Le défi lancé par { $host } à { $invitee } a été refusé.
challenge-cancelled = Le défi lancé par { $host } à { $invitee } a été annulé.
challenge-expired = Le défi lancé par { $host } à { $invitee } a expiré. Pour réessayer : `/reversi challenge`.
open-challenge-cancelled = Le défi ouvert lancé par { $host } a été annulé.
open-challenge-expired = Le défi ouvert lancé par { $host } a expiré. Pour réessayer : `/reversi challenge`.
room-cancelled = Ta table a été fermée.
room-expired = Ta table a expiré. Pour réessayer : `/reversi room`.
search-cancelled = La recherche d’un adversaire pour { $host } a été annulée.
search-expired = La recherche d’un adversaire pour { $host } a expiré. Pour réessayer : `/reversi match`.
