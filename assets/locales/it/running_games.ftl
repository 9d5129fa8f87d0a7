option-game = Quale partita, se ne hai più d'una
game-label-your-move = { $colour } vs { $opponent }, { $own }–{ $other }, tocca a te
game-label-their-move = { $colour } vs { $opponent }, { $own }–{ $other }, tocca all'avversario
pick-no-games = Non hai partite in corso. Iniziane una con `/reversi play`.
pick-several-games = Hai più partite in corso. Scegline una con l'opzione `game`.
pick-several-turns = Tocca a te in più partite. Scegline una con l'opzione `game`.
pick-unknown = Non è una delle tue partite in corso. Scegli `game` dall'elenco.
