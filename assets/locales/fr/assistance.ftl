hint-question = Demander un indice ? { $cost }
undo-question = Reprendre ton dernier coup ? { $cost }
assistance-cost-rated = La partie sera dite assistée : une victoire ou une nulle n’entrera ni dans tes résultats ni dans les classements, mais une défaite comptera.
assistance-cost-friendly = La partie sera signalée comme assistée.
hint = Essaie **{ $square }**.
hint-no-merit = C’est le coup dont le moteur attend le meilleur score final.
hint-book = C’est le meilleur coup de la bibliothèque d’ouvertures.
undo-done = Ton dernier coup a été repris.
