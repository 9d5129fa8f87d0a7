board-side = { $disc } { $colour } **{ $count }**
board-global-rating = rating global { $rating } ({ $points })
board-server-rating = rating no servidor { $rating } ({ $points })
board-played = { $colour } jogou **{ $square }**.
board-played-and-pass = { board-played } { $other } ficou sem lance e **passou**.
board-ai-seated = Não há mais ninguém esperando, então a IA ocupou a vaga. { $moves }
board-no-move = Nenhum lance foi jogado.
board-opening = Começando depois de `{ $moves }`.
board-set-up = Começando de uma posição montada.
board-first-turn = Os botões correspondem às casas com círculo.
board-thinking = { $name } está pensando…
board-turn = Vez de { $name }, até { $deadline }

result-discs = **{ $own }–{ $other }**
result-discs-and-points = { result-discs } (placar de torneio: { $points }–{ $conceded })
result-aborted = Partida anulada antes de ambos jogarem. Não conta para nada.
result-aborted-on-time = Partida anulada: { $name } não jogou a tempo. Não conta para nada.
result-draw = 🤝 Empate em { $score }.
result-draw-agreed = 🤝 Empate por acordo.
result-resigned = 🏆 { $winner } venceu: { $loser } desistiu.
result-on-time = 🏆 { $winner } venceu por tempo.
result-won = 🏆 { $winner } venceu por { $score }.

offer-draw = 🤝 { $name } propõe empate.
offer-draw-declined = 🤝 { $name } recusou o empate.
offer-rematch = 🔁 { $name } propõe revanche, com resposta até { $until }. { $stakes }.
offer-rematch-lapsed = 🔁 A proposta de revanche expirou.
offer-rematch-taken = 🔁 A revanche começou.

note-time-left = { $colour } ainda tem { $time }
note-assisted = Com ajuda
note-assisted-rated = Com ajuda: só a derrota conta
note-at-level = No nível { $level }: { $tally }
note-step = Adaptável, { $step }
note-step-up = Você sobe para o { $step }
note-step-down = Você desce para o { $step }
note-head-to-head =
    { $drawn ->
        [0] Confronto direto: { $dark } { $won }, { $light } { $lost }
        [one] Confronto direto: { $dark } { $won }, { $light } { $lost }, { $drawn } empate
       *[other] Confronto direto: { $dark } { $won }, { $light } { $lost }, { $drawn } empates
    }
note-dm-pings = As menções são limitadas em DMs: veja `/reversi help`

button-resign = Desistir
button-hint = Dica
button-undo = Desfazer
button-draw = Empate
button-new-game = Nova partida
button-rematch = Revanche
button-review = Revisar
button-share = Compartilhar
menu-new-level = Nova partida em outro nível…
menu-change-level = Mudar o nível…
menu-more-moves = Mais lances: de { $first } a { $last }

caption-to-move = Joga agora
caption-to-move-in = Joga · { $time }
caption-time-left = Ainda tem { $time }
caption-thinking = Pensando…
caption-played = Jogou { $square }
caption-passed = Teve que passar
caption-moves-second = Joga depois
caption-winner = Venceu
caption-assisted-win = Venceu com ajuda
caption-lost = Perdeu
caption-resigned = Desistiu
caption-out-of-time = Tempo esgotado
caption-draw = Empate
caption-aborted = Anulada
alt-board = Tabuleiro de Reversi. Preto: { $dark }. Branco: { $light }.
alt-no-discs = nenhuma peça
alt-moves = O { $colour } pode jogar em { $squares }.
alt-hint = Dica: { $square }.
alt-scores = Avaliações: { $scores }.

board-moved =
    Este tabuleiro mudou de lugar: { $link }
    -# Use `/reversi board` para trazê-lo para cá.
board-erased = Esta partida foi apagada a pedido de quem a jogou.
board-shared-here = Seu adversário está neste canal, e a partida começou. { $link }

thread-name-game = Reversi: { $dark } x { $light }
thread-name-invitation = Reversi com { $host }
thread-name-erased = Reversi
thread-challenge = { $host } desafia { $invitee } para uma partida de Reversi, no tópico.
thread-open-challenge = { $host } desafia quem quiser para uma partida de Reversi, no tópico.
thread-playing = { $dark } está jogando Reversi contra { $light }, no tópico.
thread-ended =
    { $dark } x { $light }, no tópico.
    { $result }
