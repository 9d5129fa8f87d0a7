hint-question = Vuoi un aiuto? { $cost }
undo-question = Ritirare la tua ultima mossa? { $cost }
assistance-cost-rated = La partita diventa assistita: una vittoria o una patta non entra nelle tue statistiche né in classifica, ma una sconfitta conta comunque.
assistance-cost-friendly = La partita risulterà assistita.
hint = Prova **{ $square }**.
hint-no-merit = Secondo il motore porta al miglior punteggio finale.
hint-book = È la mossa migliore del libro di aperture.
undo-done = Hai ritirato la tua ultima mossa.
