puzzle-description = Une fin de partie par jour, de l’entraînement et des problèmes tirés de tes parties
puzzle-difficulty = Problème du jour, entraînement ou tes propres erreurs (par défaut : du jour)
# In lower case, since they follow the noun: "Problème du jour", "ce problème facile".
puzzle-daily = du jour
puzzle-easy = facile
puzzle-medium = moyen
puzzle-hard = difficile

puzzle-title = Problème { $kind }
puzzle-task = **Noir joue et gagne.** Un seul coup y parvient.
puzzle-daily-task = **Noir joue et gagne.** Un seul coup y parvient, et tu n’as qu’un essai.
puzzle-still-winning = { $moves } Ta position est toujours gagnante.
puzzle-solved = Résolu ! Tu gagnes **{ $dark }–{ $light }**.
puzzle-loses = **{ $square }** perd. { puzzle-solution }
puzzle-only-draws = **{ $square }** ne donne que la nulle. { puzzle-solution }
puzzle-solution = La bonne suite est `{ $line }`, qui gagne { $dark }–{ $light }.
puzzle-key = Les nombres donnent l’avance finale après chaque coup
puzzle-solution-step = Solution : coup { $number } sur { $moves }
puzzle-solution-end = Noir gagne **{ $dark }–{ $light }**.
puzzle-retry-note = Un deuxième essai ne compte pour aucune série
puzzle-step-and-pass = { $square } (passe)
puzzle-daily-streak = Série quotidienne : { $streak } (record : { $best })
puzzle-practice-streak = Série d’entraînement : { $streak } (record : { $best })
puzzle-next = Prochain problème { $when }
puzzle-posted-solved = 🧩 { $member } a résolu ce problème { $kind }.
puzzle-posted-failed = 🧩 { $member } a séché sur ce problème { $kind }.
button-solve = Résoudre
button-back-to-puzzle = Retour au problème
button-puzzle = Problème { $kind }

puzzle-caption-open = Joue et gagne
puzzle-caption-solved = Résolu
puzzle-caption-failed = Non résolu
puzzle-caption-solution = Solution
