review-description = Mira dónde se decidió una partida (por defecto: tu última partida)
review-game = Una partida tuya terminada; o, en un archivo con varias, un número o un jugador
review-transcript = Una partida externa: jugadas, PGN, GGF, SGF o un enlace con las jugadas
review-file = Archivo con una o más partidas, hasta 10 MB

review-several-options = Indica `transcript` o `file`, pero no ambos.
review-none-finished = Aún no tienes partidas terminadas. Juega una, o indica `transcript` o `file`.
review-not-among-latest = Esa no es una de tus últimas partidas. Elige `game` en la lista o ábrela en `/reversi history`.

review-progress =
    { $ahead ->
        [0] Revisando…
        [one] En espera, con { $ahead } revisión antes que la tuya…
       *[other] En espera, con { $ahead } revisiones antes que la tuya…
    }
review-title =
    { $moves ->
        [one] **Revisión** de { $moves } jugada
       *[other] **Revisión** de { $moves } jugadas
    }
review-title-unfinished = { review-title }, sin llegar al final
review-accuracy = precisión { $accuracy }/100
review-your-costliest = **Tus jugadas más costosas**
review-none-of-yours-costly = Ninguna de tus jugadas costó mucho.
review-costliest = **Las jugadas más costosas**
review-none-costly = Ninguna jugada costó mucho.
review-costly-move = Jugada { $number }: { $verdict }
review-well-played = Bien jugado: tu **{ $played }** en la jugada { $number }.
review-cost-key = Lo que cuesta una jugada no son fichas volteadas: es cuánto empeora el resultado final si luego ambos bandos juegan lo mejor posible.
review-exact-from = { review-cost-key } Es exacto desde la jugada { $number }, y estimado antes.
review-all-estimates = { review-cost-key } Todo son estimaciones del motor.
review-book-until = Hasta la jugada { $number }, los valores salen del libro de aperturas.
button-costly-move = #{ $rank } · Jugada { $number }
button-good-move = 👍 Jugada { $number }
button-next-mistake = Siguiente error
button-other-mistake = Error del rival
button-step-through = Paso a paso
button-own-side = Jugué con { $colour }
button-neither-side = No la jugué yo

graph-dark-leads = Ventaja negra
graph-light-leads = Ventaja blanca
graph-exact = exacto ›
graph-discs = fichas
graph-move = jugada
graph-alt = Gráfico de la ventaja en fichas de las Negras a lo largo de la partida. { $leads }
graph-alt-lead = { $lead } en la jugada { $number }

review-move = Jugada { $number } de { $total }: { $comment }
review-moves-stop = Aquí terminan las jugadas.
review-end = Fin: Negras { $dark }, Blancas { $light }.
review-exact-key = Cada número es la ventaja final exacta de las { $colour }. { review-colours-key }
review-estimated-key = Cada número es la ventaja final estimada de las { $colour }. { review-colours-key }
review-book-key = Cada número es la ventaja final de las { $colour } según el libro de aperturas. { review-colours-key }
review-colours-key = La casilla dorada es la mejor jugada, y la blanca, la que se hizo.
review-punishment-key = El tablero muestra el mejor juego tras esa jugada; la partida pudo seguir de otro modo
button-summary = Resumen

review-your-move = Tu **{ $played }**
review-their-move = **{ $played }** de las { $colour }
review-set-opening = { $subject } es parte de la apertura fijada.
review-hinted = { $subject } vino de una pista.
review-only-move = { $subject } es la única jugada.
review-best = { $subject } es la mejor jugada.
review-as-good = { $subject } es tan buena como la mejor jugada.
review-exact-cost =
    { $discs ->
        [one] { $subject } cuesta exactamente { $discs } ficha en el resultado final.
       *[other] { $subject } cuesta exactamente { $discs } fichas en el resultado final.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } cuesta alrededor de { $discs } ficha en el resultado final.
       *[other] { $subject } cuesta unas { $discs } fichas en el resultado final.
    }
review-better = En lugar de { $played }, era mejor **{ $better }**.
