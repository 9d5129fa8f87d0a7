drawn-title = Torneio · { $format }
drawn-subtitle = { $format } · { $players } jogadores · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
drawn-date = { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }

drawn-points =
    { $halves ->
        [1] { $points } pt
        [2] { $points } pt
        [3] { $points } pt
       *[other] { $points } pts
    }
drawn-more-tied = e mais { $count }
drawn-more-players =
    { $count ->
        [one] e mais { $count } jogador
       *[other] e mais { $count } jogadores
    }

drawn-points-heading = Pts
drawn-quotient-heading = QB
drawn-games-heading = Partidas
drawn-quotient = { $quotient }
drawn-bye = bye
drawn-bracket-round =
    { $players ->
        [2] Final
        [4] Semifinais
        [8] Quartas de final
        [16] Oitavas de final
       *[other] { $players } melhores
    }

drawn-win = Vitória
drawn-draw = Empate
drawn-loss = Derrota
drawn-corrected = Corrigido
drawn-missed = Não jogou
drawn-note-discs = Cada partida mostra as peças daquele jogador
drawn-note-opponents = Cada rodada mostra a posição do adversário
drawn-note-latest = As últimas { $games } partidas de cada jogador, com as peças que fez
drawn-note-quotient = QB é o quociente de Brightwell, o critério de desempate
drawn-note-ties = O desempate é pelo quociente de Brightwell
drawn-note-higher-seed = Se o empate persistir, avança o melhor cabeça de chave

drawn-alt = Resultados de { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] Primeiro lugar
        [2] Segundo lugar
       *[3] Terceiro lugar
    }: { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] Uma tabela mostra os resultados dos líderes, rodada a rodada.
        [round-robin] Uma tabela cruzada mostra todas as partidas.
        [knockout] Uma chave mostra o caminho até a final.
       *[arena] Uma tabela mostra a série de resultados de cada líder.
    }
