review-description = Veja onde a partida foi decidida (padrão: sua última)
review-game = Uma partida sua encerrada; ou, em arquivo com várias, um número ou nome de jogador
review-transcript = Partida de outro lugar: lances, PGN, GGF, SGF ou link que contenha os lances
review-file = Partida salva, ou arquivo com várias, de até 10 MB

review-several-options = Use `transcript` ou `file`, não os dois.
review-none-finished = Você ainda não tem partida encerrada. Jogue uma, ou envie uma em `transcript` ou `file`.
review-not-among-latest = Essa não é uma das suas últimas partidas. Escolha `game` na lista ou abra a partida em `/reversi history`.

review-progress =
    { $ahead ->
        [0] Revisando…
        [one] Na fila, com { $ahead } revisão antes da sua…
       *[other] Na fila, com { $ahead } revisões antes da sua…
    }
review-title =
    { $moves ->
        [one] **Revisão** de { $moves } lance
       *[other] **Revisão** de { $moves } lances
    }
review-title-unfinished = { review-title }, sem chegar ao fim
review-accuracy = precisão { $accuracy }/100
review-your-costliest = **Seus lances mais caros**
review-none-of-yours-costly = Nenhum lance seu custou caro.
review-costliest = **Os lances mais caros**
review-none-costly = Nenhum lance custou caro.
review-costly-move = Lance { $number }: { $verdict }
review-well-played = Bem jogado: seu **{ $played }** no lance { $number }.
review-cost-key = O custo não são peças viradas: é o quanto o placar final piora se, dali em diante, os dois lados jogarem o melhor.
review-exact-from = { review-cost-key } Valores exatos a partir do lance { $number }, e estimados antes dele.
review-all-estimates = { review-cost-key } Todos os valores são estimativas do motor.
review-book-until = Até o lance { $number }, os valores vêm do livro de aberturas.
button-costly-move = #{ $rank } · Lance { $number }
button-good-move = 👍 Lance { $number }
button-next-mistake = Próximo erro
button-other-mistake = Erro do adversário
button-step-through = Lance a lance
button-own-side = Joguei de { $colour }
button-neither-side = Não joguei esta partida

graph-dark-leads = Preto lidera
graph-light-leads = Branco lidera
graph-exact = exato ›
graph-discs = peças
graph-move = lance
graph-alt = Gráfico da vantagem do Preto, em peças, ao longo da partida. { $leads }
graph-alt-lead = { $lead } no lance { $number }

review-move = Lance { $number } de { $total }: { $comment }
review-moves-stop = Os lances param aqui.
review-end = Fim: Preto { $dark }, Branco { $light }.
review-exact-key = Cada número é a vantagem final exata do { $colour }. { review-colours-key }
review-estimated-key = Cada número é a vantagem final estimada do { $colour }. { review-colours-key }
review-book-key = Cada número é a vantagem final do { $colour } segundo o livro de aberturas. { review-colours-key }
review-colours-key = A casa dourada é o melhor lance; a branca, o lance jogado.
review-punishment-key = O tabuleiro mostra a melhor sequência após esse lance, que a partida pode não ter seguido
button-summary = Resumo

review-your-move = Seu **{ $played }**
review-their-move = O **{ $played }** do { $colour }
review-set-opening = { $subject } faz parte da abertura predefinida.
review-hinted = { $subject } veio de uma dica.
review-only-move = { $subject } é o único lance.
review-best = { $subject } é o melhor lance.
review-as-good = { $subject } não fica atrás de nenhum outro lance.
review-exact-cost =
    { $discs ->
        [one] { $subject } custa exatamente { $discs } peça no placar final.
       *[other] { $subject } custa exatamente { $discs } peças no placar final.
    }
review-estimated-cost =
    { $discs ->
        [one] { $subject } custa cerca de { $discs } peça no placar final.
       *[other] { $subject } custa cerca de { $discs } peças no placar final.
    }
review-better = Em vez de { $played }, era melhor **{ $better }**.
