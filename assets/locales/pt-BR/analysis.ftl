analysis-description = Estude qualquer posição, com a avaliação de cada lance
analysis-position = Lances como f5d6c3, tabuleiro em texto, nome de abertura ou partida colada
analysis-file = Partida ou posição salva, ou arquivo com várias, de até 10 MB
analysis-game = Se houver várias partidas: o número de uma ou o nome de um jogador
analysis-several-options = Use `position` ou `file`, não os dois.
analysis-game-alone = `game` escolhe uma das partidas de `file` ou `position`, então informe também um dos dois.

analysis-title = **Análise**
analysis-shared-title = **Análise** aberta: qualquer pessoa aqui pode fazer lances
analysis-start = Posição inicial
analysis-set-up = Posição montada
analysis-move = Lance { $number }: { $colour } jogou **{ $square }**
analysis-variation-move = Lance { $number }, em uma variante: { $colour } jogou **{ $square }**
analysis-passed = O { $colour } tem que passar.
analysis-game-move = A partida seguiu com **{ $square }**.
analysis-best-line = Melhor sequência: `{ $moves }`
analysis-pass = passa
analysis-key = Cada número é a vantagem final do { $colour } após aquele lance; o dourado marca o melhor
analysis-last-by = Última alteração: { $member }

analysis-depth = profundidade { $depth }
analysis-book = livro de aberturas
analysis-exact = exato
analysis-solved = exato; lances piores na profundidade { $depth }
analysis-leads = O { $colour } lidera por cerca de **{ $discs }** ({ $certainty }).
analysis-level = A partida está equilibrada ({ $certainty }).
analysis-wins = O { $colour } vence por **{ $discs }** com os melhores lances ({ $certainty }).
analysis-draw = Empate com os melhores lances ({ $certainty }).

analysis-waiting = Esperando o cálculo de outra pessoa terminar…
analysis-deepening = Aprofundando…
analysis-solving = Resolvendo… Lances calculados: { $solved } de { $moves }, em { $spent } de no máximo { $seconds } segundos.
analysis-copy = Os lances e, depois, o tabuleiro em texto. `/reversi analyse` abre qualquer um dos dois.
analysis-copy-board = O tabuleiro em texto. Abra com `/reversi analyse`.
analysis-no-post = Não consigo postar no canal de onde você abriu este tabuleiro.

button-analyse = Analisar
button-analyse-in-browser = Analisar no navegador
button-back = Voltar
button-forward = Avançar
button-back-to-game = Voltar à partida
button-deeper = Aprofundar
button-solve-position = Resolver
button-stop = Parar
button-play-from = Jogar daqui
button-copy = Copiar

file-too-large = Esse arquivo passa do limite de { $megabytes } MB. Divida-o ou envie só as partidas que quiser.
file-not-fetched = Não consegui baixar esse arquivo. Envie de novo.
games-list = Há **{ $total }** partidas aí. Escolha uma, ou envie de novo com um número ou o nome de um jogador em `game`.
games-entry = { $number }. { $dark } x { $light }
games-entry-unnamed = Partida { $number }
menu-pick-game = Escolha uma partida…
record-given =
    { $moves ->
        [one] O primeiro lance era predefinido e não é avaliado.
       *[other] Os { $moves } primeiros lances eram predefinidos e não são avaliados.
    }
