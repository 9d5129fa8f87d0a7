hint-question = ¿Quieres una pista? { $cost }
undo-question = ¿Deshacer tu última jugada? { $cost }
assistance-cost-rated = La partida contará como jugada con ayuda: una victoria o un empate no irán a tus estadísticas ni a los rankings, pero una derrota sí.
assistance-cost-friendly = La partida aparecerá como jugada con ayuda.
hint = Prueba **{ $square }**.
hint-no-merit = Según el motor, es la que da el mejor resultado final.
hint-book = Es la mejor del libro de aperturas.
undo-done = Se deshizo tu última jugada.
