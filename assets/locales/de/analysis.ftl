analysis-description = Eine Stellung analysieren, mit Werten für jeden Zug
analysis-position = Züge wie f5d6c3, Stellungscode, Eröffnungsname oder kopierte Partie
analysis-file = Datei mit einer oder mehreren Partien oder Stellungen, bis 10 MB
analysis-game = Bei mehreren Partien: Nummer oder Spielername
analysis-several-options = Gib entweder `position` oder `file` an, nicht beides.
analysis-game-alone = `game` wählt eine Partie aus `file` oder `position`. Gib also auch eins davon an.

analysis-title = **Analyse**
analysis-shared-title = **Analyse**: Alle hier dürfen ziehen
analysis-start = Grundstellung
analysis-set-up = Aufgebaute Stellung
analysis-move = Zug { $number }: { $colour } spielte **{ $square }**
analysis-variation-move = Zug { $number }, Variante: { $colour } spielte **{ $square }**
analysis-passed = { $colour } muss passen.
analysis-game-move = In der Partie folgte **{ $square }**.
analysis-best-line = Beste Zugfolge: `{ $moves }`
analysis-pass = Pass
analysis-key = Jede Zahl ist der Endvorsprung von { $colour } nach diesem Zug; Gold markiert den besten
analysis-last-by = Zuletzt geändert von { $member }

analysis-depth = Tiefe { $depth }
analysis-book = Eröffnungsbuch
analysis-exact = exakt
analysis-solved = exakt; schwächere Züge mit Tiefe { $depth }
analysis-leads = { $colour } führt mit etwa **{ $discs }** ({ $certainty }).
analysis-level = Die Stellung ist etwa ausgeglichen ({ $certainty }).
analysis-wins = { $colour } gewinnt bei bestem Spiel mit **{ $discs }** Vorsprung ({ $certainty }).
analysis-draw = Remis bei bestem Spiel ({ $certainty }).

analysis-waiting = Ich rechne noch für jemand anderen…
analysis-deepening = Ich rechne tiefer…
analysis-solving = Ich löse… Fertige Züge: { $solved } von { $moves }, nach { $spent } von höchstens { $seconds } Sekunden.
analysis-copy = Erst die Züge, dann der Stellungscode. `/reversi analyse` öffnet beides.
analysis-copy-board = Der Stellungscode. `/reversi analyse` öffnet ihn.
analysis-no-post = In dem Kanal, aus dem du dieses Brett geöffnet hast, kann ich nicht posten.

button-analyse = Analyse
button-analyse-in-browser = Analyse im Browser
button-back = Zurück
button-forward = Vor
button-back-to-game = Zur Partie
button-deeper = Tiefer
button-solve-position = Lösen
button-stop = Stopp
button-play-from = Spielen
button-copy = Kopieren

file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB. Teile sie auf oder schick nur die Partien, die du brauchst.
file-not-fetched = Ich konnte die Datei nicht laden. Bitte schick sie noch einmal.
games-list = Zur Wahl stehen **{ $total }** Partien. Wähle eine oder schick alles noch einmal, mit Nummer oder Spielername in `game`.
games-entry = { $number }. { $dark } vs. { $light }
games-entry-unnamed = Partie { $number }
menu-pick-game = Partie wählen…
record-given =
    { $moves ->
        [one] Der erste Zug war vorgegeben und wird nicht bewertet.
       *[other] Die ersten { $moves } Züge waren vorgegeben und werden nicht bewertet.
    }
