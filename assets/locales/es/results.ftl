drawn-title = Torneo · { $format }
drawn-subtitle = { $format } · { $players } jugadores · { $length } · { $date }
drawn-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
drawn-date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

drawn-points =
    { $halves ->
        [1] { $points } pt
        [2] { $points } pt
       *[other] { $points } pts
    }
drawn-more-tied = y { $count } más
drawn-more-players =
    { $count ->
        [one] y { $count } participante más
       *[other] y { $count } participantes más
    }

drawn-points-heading = Pts
drawn-quotient-heading = BQ
drawn-games-heading = Partidas
drawn-quotient = { $quotient }
drawn-bye = bye
drawn-bracket-round =
    { $players ->
        [2] Final
        [4] Semifinales
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Ronda de { $players }
    }

drawn-win = Victoria
drawn-draw = Empate
drawn-loss = Derrota
drawn-corrected = Corregido
drawn-missed = No jugó
drawn-note-discs = Cada partida muestra las fichas de ese jugador
drawn-note-opponents = Cada ronda muestra el puesto del rival
drawn-note-latest = Las últimas { $games } partidas de cada jugador, con sus fichas
drawn-note-quotient = BQ es el coeficiente Brightwell, que sirve de desempate
drawn-note-ties = Desempata el coeficiente Brightwell
drawn-note-higher-seed = Si un cruce sigue empatado, pasa el mejor cabeza de serie

drawn-alt = Resultados de { $name }. { $subtitle }.
drawn-alt-step =
    { $rank ->
        [1] Primer puesto
        [2] Segundo puesto
       *[3] Tercer puesto
    }: { $names }.
drawn-alt-detail =
    { $format ->
        [swiss] Una tabla muestra los resultados de los líderes, ronda a ronda.
        [round-robin] Una tabla cruzada muestra todas las partidas.
        [knockout] Un cuadro muestra el camino a la final.
       *[arena] Una tabla muestra las series de resultados de los líderes.
    }
