tournament-description = Organize um torneio de Reversi

create-description = Poste um torneio para os membros participarem
create-name = O nome do torneio
create-format = Como os jogadores são emparceirados (padrão: Suíço)
create-clock = Quanto tempo os jogadores têm (padrão: 10 minutos para cada lado; na arena, 5+3)
create-rounds = No Suíço, quantas rodadas (padrão: conforme o número de jogadores)
create-minutes = Na arena, por quantos minutos há emparceiramentos (padrão: 60)
create-starts = Em inglês: in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (padrão: quando você apertar Iniciar)
create-pause = Segundos entre as rodadas (padrão: 30)
create-repeat = True repete o torneio toda semana, no mesmo horário local
create-rated = False torna as partidas amistosas (padrão: True)
create-role = Um cargo para quem vencer

starts-advice = Escreva com as palavras em inglês, como `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris` ou `2027-03-05 19:30 UTC+1`, ou use um timestamp do Discord.
starts-unreadable = Não entendi o horário em `starts`. { starts-advice }
starts-no-zone = Esse horário está sem fuso, e o Discord não me informa o seu. { starts-advice }
starts-unclear-zone = Não sei qual é o fuso “{ $zone }”. Use um nome completo, como `Europe/Paris` ou `America/New_York`, ou uma diferença, como `UTC-5`. Uma sigla pode indicar vários fusos.
starts-unclear-hour = Esse horário pode ser antes ou depois do meio-dia. Escreva como `07:30`, `19:30` ou `7:30pm`.
starts-unclear-day = Isso pode indicar mais de um dia. Informe um dia da semana em inglês, `tomorrow` (amanhã) ou uma data como `2027-03-05`.
starts-skipped = Esse horário não existe nesse fuso, porque é pulado quando os relógios são adiantados. Escolha outro.
starts-twice = Esse horário ocorre duas vezes nesse fuso, porque os relógios são atrasados. Escolha outro ou informe em UTC.
starts-past = O horário em `starts` já passou: { $time }. Escolha um no futuro.
starts-too-far-ahead = Falta mais de um ano para o horário em `starts`. Escolha um mais próximo.

progress-awaits-start = Começa quando a organização apertar Iniciar
progress-starts-at = Início: { $time }
progress-games =
    { $playing ->
        [0] Nenhuma partida em andamento
        [one] { $playing } partida em andamento
       *[other] { $playing } partidas em andamento
    }
progress-round = Rodada { $round } de { $rounds } · { progress-games }
progress-pause = Início da rodada { $round } de { $rounds }: { $time }
progress-arena = Emparceiramentos até { $time } · { progress-games }
progress-arena-closed = Emparceiramentos encerrados · { progress-games }
progress-league = Partidas decididas: { $decided } de { $games }
progress-finished = Encerrado
progress-finished-rounds = Encerrado após { terms-rounds }
progress-finished-early = Encerrado após { terms-rounds }, pois não foi possível emparceirar outra
progress-cancelled = Cancelado pela organização
progress-too-few = Cancelado: havia menos de dois jogadores inscritos
terms-rounds =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }

entrant-playing = jogando contra { $opponent }
entrant-bye = está de bye
entrant-streak = 🔥
entrant-withdrawn = saiu
entrant-removed = inscrição removida
entrant-knocked-out = caiu na rodada { $round }
entrant-lost-final = perdeu a final

card-weekly = Toda semana às { $time } ({ $zone })
card-role = Quem vencer recebe { $role }
card-nobody = Ninguém se inscreveu ainda.
card-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
card-key-quotient = Pontos e, depois, quociente de Brightwell
card-key-arena = Vitória vale 2 pontos e empate, 1; com 🔥, o dobro
card-corrected = ✏️ Resultado corrigido: { $dark } { $score } { $light }
card-more-corrected = ✏️ Outros resultados corrigidos: { $more }.
button-join = Participar
button-leave = Sair
button-start = Iniciar
button-my-game = Minha partida
button-standings = Classificação
button-export = Exportar

between-rounds = **{ $name }**: a rodada { $round } terminou. { $next }.

results-title = 🏆 **{ $name }** terminou.
results-line =
    { $halves ->
        [1] { $medal } { $name } · { $points } ponto
        [2] { $medal } { $name } · { $points } ponto
        [3] { $medal } { $name } · { $points } ponto
       *[other] { $medal } { $name } · { $points } pontos
    }
results-no-winner = Não há vencedor, pois o torneio foi decidido por byes e W.O.
results-role-problem = Quem venceu não recebeu { $role }. { $problem }
export-tournament =
    { $count ->
        [0] **{ $name }**: a classificação, sem nenhuma partida.
        [one] **{ $name }**: a classificação e { $count } partida.
       *[other] **{ $name }**: a classificação e { $count } partidas.
    }
export-standings-alt = A classificação em CSV

joined = Você está participando de **{ $name }**.
joined-with-pings = Vou mencionar você em cada tabuleiro seu.
joined-without-pings = As menções estão desativadas, então aperte **Minha partida** no cartão para achar cada tabuleiro.
joined-show-up = Faça seu primeiro lance em até dois minutos; senão, você perde a partida por W.O. e sai do torneio.
joined-show-up-slowly = Faça seu primeiro lance em até um dia; senão, você perde a partida por W.O. e sai do torneio.
left = Você saiu de **{ $name }**.
left-for-good = Você saiu de **{ $name }**. Uma partida já iniciada continua e conta.
left-midway = Você saiu de **{ $name }** e não terá novas partidas. Uma já iniciada continua e conta. Para voltar, aperte **Participar**.
start-question = **{ $name }** deve começar { $time }, e talvez os jogadores ainda não estejam aqui. Iniciar agora?
button-start-now = Iniciar agora
started = **{ $name }** começou, com { $players } jogadores.
my-games = Suas partidas
my-game-your-move = { $disc } Sua vez contra { $opponent }
my-game-their-move = { $disc } Esperando { $opponent } jogar
link-board = Tabuleiro
button-go-to-board = Ir para o tabuleiro
my-game-not-in = Você não está neste torneio. `/reversi watch` lista as partidas dele.

waiting-start = Sua primeira partida abre quando o torneio começar.
waiting-pause = Início da próxima rodada: { $time }.
waiting-round = Esperando as outras partidas da rodada terminarem.
waiting-bye = Você está de bye. Esperando a rodada terminar.
waiting-arena = Você joga assim que um adversário ficar livre.
waiting-league = Sua próxima partida abre quando os dois puderem jogar.
waiting-none-left = Você não tem mais partidas. O resultado sai quando a última acabar.
waiting-withdrawn = Você saiu do torneio. Para voltar, aperte **Participar** no cartão.
waiting-won = Você venceu o torneio!
waiting-finished = O torneio acabou. Você ficou em { $rank }º lugar entre { $players }.
waiting-cancelled = O torneio foi cancelado.

game-in-round = { $name }, rodada { $round }
note-first-move = Sem o primeiro lance, é W.O.
note-corrected = Resultado corrigido para { $score }
result-no-show = 🏆 { $winner } venceu por W.O.: { $loser } não jogou a tempo. Os ratings não mudam.
result-called-off = Partida cancelada pela organização do torneio. Os ratings não mudam.
caption-no-show = Não apareceu
thread-name-tournament = { $dark } x { $light } · { $place }

tournaments-description = Torneios deste servidor: próximos, em andamento e passados
tournaments-title = Torneios
tournaments-none = Não há torneio para mostrar. Em um servidor, quem pode gerenciar eventos pode criar um com `/reversi-tournament create`.
tournaments-running = Em andamento
tournaments-coming = Próximos
tournaments-past = Passados
tournaments-round = rodada { $round } de { $rounds }
tournaments-cancelled = cancelado
link-card = Cartão
menu-open-tournament = Abrir um torneio…

option-tournament = Qual torneio, se houver mais de um
organise-none = Este servidor não tem torneio marcado nem em andamento.
organise-several = Há mais de um torneio. Escolha qual em `tournament`.
remove-description = Remova um jogador de um torneio
remove-done = { $member } está fora de **{ $name }** e não pode voltar. Perde por W.O. qualquer partida que estivesse jogando.
cancel-description = Cancele um torneio
cancel-question = Cancelar **{ $name }**? As partidas em andamento são canceladas, e o torneio fica sem vencedor.
cancel-repeat-note = O da semana que vem continua de pé. Para encerrar a série, use `/reversi-tournament stop-repeat`.
button-cancel-tournament = Cancelar o torneio
button-keep-tournament = Manter
cancel-done = O torneio **{ $name }** foi cancelado.
stop-repeat-description = Faça do torneio desta semana o último
stop-repeat-done = **{ $name }** não vai mais se repetir. Esta edição continua de pé.
correct-description = Mude um resultado, até um dia depois do fim
correct-game = Qual partida; digite um nome para achá-la
correct-result = As peças do Preto e depois as do Branco, na ordem mostrada, como 40-24
correct-label = Rodada { $round }: { $dark } { $score } { $light } ({ $name })
correct-arena-label = Partida { $number }: { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Escolha `game` entre as sugestões. São as partidas já decididas de torneios em andamento ou encerrados há menos de um dia.
correct-bad-score = Em `result`, informe duas contagens de peças que somem 64, a do Preto primeiro: `40-24`, `32-32` ou `0-64`.
correct-done = O resultado agora é { $dark } { $score } { $light } e aparece como corrigido. Os ratings ficam como estavam.
