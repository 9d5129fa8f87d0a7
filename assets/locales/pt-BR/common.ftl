reversi-description = Jogue Reversi (Othello)
button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-first = Início
button-previous = Anterior
button-next = Seguinte
button-last = Fim
paging-number = Página { $page } de { $pages }
dismissed = Nada mudou.

# Both are masculine singular: other messages put "o", "do" and "ao" before them.
colour-dark = Preto
colour-light = Branco
colour-alternate = Alternar
colour-random = Sortear

# Each level's name must fit after both "nível" (masculine) and "IA" (feminine).
level-easy = Fácil
level-medium = Normal
level-hard = Difícil
level-expert = Expert
level-master = Mestre
level-adaptive = Adaptável
level-easy-summary = Para as primeiras partidas: vê um lance à frente e muitas vezes joga ao acaso
level-medium-summary = Um jogador casual: vê três lances à frente e gosta de cantos e bordas
level-hard-summary = Um bom jogador: mantém as opções abertas e é perfeito nos últimos 8 lances
level-expert-summary = Bem mais forte que o Difícil: avalia como o Mestre e é perfeito nos últimos 12 lances
level-master-summary = Força máxima, a um segundo por lance; costuma ser perfeito nos últimos 20 lances
level-adaptive-summary = Ajusta-se à sua força em 20 degraus: sobe quando você vence e desce quando perde
step-of-steps = degrau { $step } de { $steps }

name-ai = IA { $level }
name-adaptive = IA degrau { $step }
name-anonymous = Anônimo
name-former = ex-participante
name-undrawable = Jogador

stakes-rated = Ranqueada
stakes-friendly = Amistosa
stakes-capped =
    { $games ->
        [one] Amistosa, após { $games } partida ranqueada da mesma dupla em um dia
       *[other] Amistosa, após { $games } partidas ranqueadas da mesma dupla em um dia
    }
# Verbs, which fit any count: the web board uses this too, and cannot select.
tally = venceu { $won }, perdeu { $lost }, empatou { $drawn }

clock-per-move = { $time } por lance
clock-per-game = { $time } para cada lado
clock-with-increment = { $minutes }+{ $increment } ({ $time } para cada lado, mais { $increment } s por lance)
time-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }

format-swiss = Suíço
format-round-robin = Todos contra todos
format-league = Liga
format-knockout = Mata-mata
format-arena = Arena
