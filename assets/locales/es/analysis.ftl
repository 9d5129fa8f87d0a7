analysis-description = Estudia cualquier posición, con el valor de cada jugada
analysis-position = Jugadas como f5d6c3, un tablero en texto, el nombre de una apertura o una partida pegada
analysis-file = Archivo con una posición o con una o más partidas, hasta 10 MB
analysis-game = Si hay varias partidas: su número o el nombre de un jugador
analysis-several-options = Indica `position` o `file`, pero no ambos.
analysis-game-alone = `game` elige una de las partidas de `file` o `position`, así que indica también uno de los dos.

analysis-title = **Análisis**
analysis-shared-title = **Análisis** abierto: cualquiera de aquí puede mover
analysis-start = Posición inicial
analysis-set-up = Posición preparada
analysis-move = Jugada { $number }: las { $colour } jugaron **{ $square }**
analysis-variation-move = Jugada { $number }, en una variante: las { $colour } jugaron **{ $square }**
analysis-passed = Las { $colour } tienen que pasar.
analysis-game-move = La partida siguió con **{ $square }**.
analysis-best-line = Mejor línea: `{ $moves }`
analysis-pass = pasa
analysis-key = Cada número es la ventaja final de las { $colour } tras esa jugada; la mejor va en dorado
analysis-last-by = Último cambio: { $member }

analysis-depth = profundidad { $depth }
analysis-book = libro de aperturas
analysis-exact = exacto
analysis-solved = exacto; las jugadas peores, a profundidad { $depth }
analysis-leads = Las { $colour } llevan una ventaja aproximada de **{ $discs }** ({ $certainty }).
analysis-level = La partida está más o menos igualada ({ $certainty }).
analysis-wins = Las { $colour } ganan por **{ $discs }** con el mejor juego ({ $certainty }).
analysis-draw = Empate con el mejor juego ({ $certainty }).

analysis-waiting = Esperando a que termine el cálculo de otra persona…
analysis-deepening = Profundizando…
analysis-solving = Resolviendo… Jugadas: { $solved } de { $moves }. Tiempo: { $spent } s de un máximo de { $seconds }.
analysis-copy = Las jugadas y, después, el tablero en texto. `/reversi analyse` abre cualquiera de los dos.
analysis-copy-board = El tablero en texto. Se abre con `/reversi analyse`.
analysis-no-post = No puedo publicar en el canal desde el que abriste este tablero.

button-analyse = Analizar
button-analyse-in-browser = Analizar en el navegador
button-back = Atrás
button-forward = Adelante
button-back-to-game = Volver a la partida
button-deeper = Profundizar
button-solve-position = Resolver
button-stop = Parar
button-play-from = Seguir jugando
button-copy = Copiar

file-too-large = Ese archivo supera el límite de { $megabytes } MB. Divídelo o envía solo las partidas que quieras.
file-not-fetched = No pude descargar ese archivo. Envíalo de nuevo.
games-list = Hay **{ $total }** partidas. Elige una, o repite el envío con un número o el nombre de un jugador en `game`.
games-entry = { $number }. { $dark } vs. { $light }
games-entry-unnamed = Partida { $number }
menu-pick-game = Elige una partida…
record-given =
    { $moves ->
        [one] La primera jugada venía dada y no se evalúa.
       *[other] Las primeras { $moves } jugadas venían dadas y no se evalúan.
    }
