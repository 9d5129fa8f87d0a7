hint-question = Quer uma dica? { $cost }
undo-question = Desfazer seu último lance? { $cost }
assistance-cost-rated = A partida passa a contar como “com ajuda”: vitória ou empate ficam fora das suas estatísticas e dos rankings, mas a derrota ainda conta.
assistance-cost-friendly = A partida passa a aparecer como “com ajuda”.
hint = Tente **{ $square }**.
hint-no-merit = Segundo o motor, é o lance que deve dar o melhor placar final.
hint-book = É o melhor lance do livro de aberturas.
undo-done = Seu último lance foi desfeito.
