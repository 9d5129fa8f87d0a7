hint-question = Tipp anzeigen? { $cost }
undo-question = Deinen letzten Zug zurücknehmen? { $cost }
assistance-cost-rated = Die Partie gilt dann als mit Hilfe gespielt: Sieg oder Remis zählen nicht für Bilanz und Ranglisten, eine Niederlage aber schon.
assistance-cost-friendly = Die Partie trägt dann den Vermerk „Mit Hilfe“.
hint = Versuch **{ $square }**.
hint-no-merit = Davon erwartet die Engine den besten Endstand.
hint-book = Das ist der beste Zug im Eröffnungsbuch.
undo-done = Dein letzter Zug ist zurückgenommen.
