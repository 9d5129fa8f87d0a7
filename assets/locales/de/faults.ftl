unknown-command = Diesen Befehl kenne ich nicht. `/reversi help` listet alle auf.
unknown-control = Diesen Button kenne ich nicht. `/reversi board` holt eine Partie zurück, `/reversi play` startet eine.
unknown-choice = Wähle `{ $option }` aus der Liste, die Discord anbietet.
unknown-member = Dieses Mitglied finde ich nicht.

fault-ours = Bei mir ist etwas schiefgegangen. Bitte versuch es noch einmal.
fault-no-records = Ich komme gerade nicht an meine Daten. Bitte versuch es gleich noch einmal.
fault-board-may-come = Meine Datenbank ist gerade langsam. Wenn es geklappt hat, erscheint es gleich hier.
fault-saved = Das ist gespeichert, ich kann es nur noch nicht anzeigen.
fault-uncertain = Meine Datenbank ist gerade langsam, und ich weiß nicht, ob es geklappt hat. Schau gleich noch einmal nach.
