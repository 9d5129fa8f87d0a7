invitation-challenge =
    { $invitee }, { $host } desafia você para uma partida de Reversi!
    Vale até { $until }
invitation-open-challenge =
    { $host } quer jogar Reversi. Qualquer pessoa pode aceitar!
    Vale até { $until }
invitation-room =
    O código da sua sala é `{ $code }`
    Quem tiver o código pode entrar com `/reversi join`, de qualquer servidor ou DM, até { $until }. Aí seu tabuleiro aparece neste canal.
invitation-quick =
    { $seconds ->
        [one] Procurando um adversário para { $host }… Se ninguém aparecer em { $seconds } segundo, a IA joga.
       *[other] Procurando um adversário para { $host }… Se ninguém aparecer em { $seconds } segundos, a IA joga.
    }
invitation-waiting = { $host } espera um adversário até { $until }. Qualquer pessoa pode ocupar a vaga com `/reversi match`.
invitation-name-notice = Seu adversário verá seu nome, a menos que você o oculte em `/reversi settings`.
invitation-erased = Este convite foi retirado. Faça outro com `/reversi challenge`.

terms-rated-with-anyone =
    { $games ->
        [one] Ranqueada (até { $games } partida por dia para a mesma dupla)
       *[other] Ranqueada (até { $games } partidas por dia para a mesma dupla)
    }
terms-colour = { $host } joga de { $colour }
terms-random-colours = Cores sorteadas
terms-opening = A partir de { $moves }
terms-balanced-opening = Abertura equilibrada

closed-by-joining = Seu adversário entrou, e a partida começou.
challenge-declined = O desafio de { $host } para { $invitee } foi recusado.
challenge-cancelled = O desafio de { $host } para { $invitee } foi cancelado.
challenge-expired = O desafio de { $host } para { $invitee } expirou. Tente de novo com `/reversi challenge`.
open-challenge-cancelled = O desafio aberto de { $host } foi cancelado.
open-challenge-expired = O desafio aberto de { $host } expirou. Tente de novo com `/reversi challenge`.
room-cancelled = Sua sala foi cancelada.
room-expired = Sua sala expirou. Tente de novo com `/reversi room`.
search-cancelled = A busca de { $host } por um adversário foi cancelada.
search-expired = A busca de { $host } por um adversário expirou. Tente de novo com `/reversi match`.
