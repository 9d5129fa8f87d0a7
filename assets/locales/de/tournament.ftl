tournament-description = Ein Reversi-Turnier ausrichten

create-description = Ein Turnier ausschreiben, dem Mitglieder beitreten können
create-name = Wie es heißt
create-format = Wie gepaart wird (Standard: Schweizer System)
create-clock = Die Bedenkzeit (Standard: 10 Minuten pro Seite; in der Arena 5+3)
create-rounds = Rundenzahl im Schweizer System (Standard: je nach Teilnehmerzahl)
create-minutes = Wie viele Minuten in der Arena gepaart wird (Standard: 60)
create-starts = Etwa: in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (Standard: wenn du Start drückst)
create-pause = Sekunden zwischen den Runden (Standard: 30)
create-repeat = True wiederholt es jede Woche zur selben Ortszeit
create-rated = False macht die Partien ungewertet (Standard: True)
create-role = Eine Rolle für den Turniersieg

starts-advice = Schreib es so, mit englischen Wörtern: `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris`, `2027-03-05 19:30 UTC+1` oder als Discord-Zeitstempel.
starts-unreadable = In `starts` erkenne ich keine Zeit. { starts-advice }
starts-no-zone = Bei dieser Zeit fehlt die Zeitzone, und Discord verrät mir deine nicht. { starts-advice }
starts-unclear-zone = Ich weiß nicht, welche Zeitzone „{ $zone }“ ist. Nimm einen vollen Namen wie `Europe/Paris` oder `America/New_York` oder eine Angabe wie `UTC-5`. Abkürzungen können mehrdeutig sein.
starts-unclear-hour = Das könnte morgens oder abends sein. Schreib `07:30`, `19:30` oder `7:30pm`.
starts-unclear-day = Damit können mehrere Tage gemeint sein. Gib auf Englisch einen Wochentag oder `tomorrow` an, oder ein Datum wie `2027-03-05`.
starts-skipped = Diese Uhrzeit gibt es dort nicht, weil die Uhren vorgestellt werden. Wähle eine andere.
starts-twice = Diese Uhrzeit gibt es dort zweimal, weil die Uhren zurückgestellt werden. Wähle eine andere oder gib sie in UTC an.
starts-past = `starts` liegt in der Vergangenheit: { $time }. Wähle eine Zeit in der Zukunft.
starts-too-far-ahead = `starts` liegt mehr als ein Jahr in der Zukunft. Wähle eine frühere Zeit.

progress-awaits-start = Beginnt, wenn die Turnierleitung Start drückt
# $time may be a time or a date, which "um" and "am" would not both fit.
progress-starts-at = Beginn: { $time }
progress-games =
    { $playing ->
        [one] { $playing } Partie läuft
       *[other] { $playing } Partien laufen
    }
progress-round = Runde { $round } von { $rounds } · { progress-games }
progress-pause = Runde { $round } von { $rounds } ab { $time }
progress-arena = Paarungen bis { $time } · { progress-games }
progress-arena-closed = Keine Paarungen mehr · { progress-games }
progress-league = Entschiedene Partien: { $decided } von { $games }
progress-finished = Beendet
progress-finished-rounds = Beendet nach { terms-rounds }
progress-finished-early = Beendet nach { terms-rounds }, da keine Paarungen mehr möglich waren
progress-cancelled = Von der Turnierleitung abgesagt
progress-too-few = Abgesagt: Es waren weniger als zwei beigetreten
terms-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }

entrant-playing = spielt gegen { $opponent }
entrant-bye = spielfrei
entrant-streak = 🔥
entrant-withdrawn = ausgestiegen
entrant-removed = entfernt
entrant-knocked-out = raus in Runde { $round }
entrant-lost-final = Finale verloren

card-weekly = Jede Woche um { $time } ({ $zone })
card-role = Wer gewinnt, bekommt { $role }
card-nobody = Noch ist niemand dabei.
card-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
card-key-quotient = Punkte, dann Brightwell-Quotient
card-key-arena = Sieg 2 Punkte, Remis 1; 🔥 verdoppelt
card-corrected = ✏️ Ergebnis korrigiert: { $dark } { $score } { $light }
card-more-corrected = ✏️ Weitere Korrekturen: { $more }.
button-join = Beitreten
button-leave = Verlassen
button-start = Start
button-my-game = Meine Partie
button-standings = Tabelle
button-export = Export

between-rounds = **{ $name }**: Runde { $round } ist vorbei. { $next }.

results-title = 🏆 **{ $name }** ist beendet.
results-line =
    { $halves ->
        [1] { $medal } { $name } · { $points } Punkt
        [2] { $medal } { $name } · { $points } Punkt
       *[other] { $medal } { $name } · { $points } Punkte
    }
results-no-winner = Niemand hat gewonnen, da Freilose und kampflose Partien entschieden haben.
results-role-problem = { $role } wurde für den Turniersieg nicht vergeben. { $problem }
export-tournament =
    { $count ->
        [one] **{ $name }**: die Tabelle und { $count } Partie.
       *[other] **{ $name }**: die Tabelle und { $count } Partien.
    }
export-standings-alt = Die Tabelle als CSV

joined = Du bist bei **{ $name }** dabei.
joined-with-pings = Ich pinge dich an jedem deiner Bretter.
joined-without-pings = Pings sind aus. Dein Brett findest du jeweils mit **Meine Partie** auf der Turnierkarte.
joined-show-up = Mach deinen ersten Zug innerhalb von zwei Minuten, sonst verlierst du kampflos und bist aus dem Turnier.
joined-show-up-slowly = Mach deinen ersten Zug innerhalb eines Tages, sonst verlierst du kampflos und bist aus dem Turnier.
left = Du hast **{ $name }** verlassen.
left-for-good = Du hast **{ $name }** verlassen. Eine begonnene Partie läuft weiter und zählt.
left-midway = Du hast **{ $name }** verlassen und bekommst keine neuen Partien. Eine begonnene läuft weiter und zählt. Mit **Beitreten** kommst du zurück.
start-question = **{ $name }** soll { $time } beginnen, und vielleicht sind noch nicht alle da. Jetzt starten?
button-start-now = Jetzt starten
started = **{ $name }** hat begonnen, { $players } spielen mit.
my-games = Deine Partien
my-game-your-move = { $disc } Dein Zug gegen { $opponent }
my-game-their-move = { $disc } { $opponent } ist am Zug
link-board = Brett
button-go-to-board = Zum Brett
my-game-not-in = Du spielst in diesem Turnier nicht mit. `/reversi watch` zeigt seine Partien.

waiting-start = Deine erste Partie beginnt mit dem Turnierstart.
waiting-pause = Nächste Runde ab { $time }.
waiting-round = Die anderen Partien der Runde laufen noch.
waiting-bye = Du hast ein Freilos. Die Partien der Runde laufen noch.
waiting-arena = Du spielst, sobald jemand frei ist.
waiting-league = Deine nächste Partie beginnt, sobald beide frei sind.
waiting-none-left = Du hast keine Partie mehr. Die Ergebnisse folgen nach der letzten.
waiting-withdrawn = Du bist raus. **Beitreten** auf der Turnierkarte holt dich zurück.
waiting-won = Du hast das Turnier gewonnen!
waiting-finished = Das Turnier ist vorbei. Du bist auf Platz { $rank } von { $players }.
waiting-cancelled = Das Turnier wurde abgesagt.

game-in-round = { $name }, Runde { $round }
note-first-move = Wer den ersten Zug verpasst, verliert
note-corrected = Ergebnis korrigiert auf { $score }
result-no-show = 🏆 { $winner } gewinnt kampflos: { $loser } hat nicht rechtzeitig gezogen. Die Wertungen bleiben gleich.
result-called-off = Von der Turnierleitung abgesagt. Die Wertungen bleiben gleich.
caption-no-show = Abwesend
thread-name-tournament = { $dark } vs. { $light } · { $place }

tournaments-description = Geplante, laufende und frühere Turniere hier
tournaments-title = Turniere
tournaments-none = Es gibt kein Turnier zu zeigen. Wer auf einem Server Events verwalten darf, kann mit `/reversi-tournament create` eins anlegen.
tournaments-running = Laufend
tournaments-coming = Geplant
tournaments-past = Vorbei
tournaments-round = Runde { $round } von { $rounds }
tournaments-cancelled = abgesagt
link-card = Karte
menu-open-tournament = Turnier öffnen…

option-tournament = Welches, falls es mehrere gibt
organise-none = Auf diesem Server ist kein Turnier geplant oder im Gange.
organise-several = Es gibt mehrere Turniere. Wähle eins in `tournament`.
remove-description = Jemanden aus einem Turnier entfernen
remove-done = { $member } ist aus **{ $name }** entfernt und kann nicht wieder beitreten. Laufende Partien gelten als verloren.
cancel-description = Ein Turnier absagen
cancel-question = **{ $name }** absagen? Laufende Partien werden abgebrochen, und niemand gewinnt das Turnier.
cancel-repeat-note = Das Turnier nächste Woche findet trotzdem statt. `/reversi-tournament stop-repeat` beendet die Serie.
button-cancel-tournament = Turnier absagen
button-keep-tournament = Doch nicht
cancel-done = **{ $name }** ist abgesagt.
stop-repeat-description = Die Serie nach dem Turnier dieser Woche beenden
stop-repeat-done = **{ $name }** wird nicht wiederholt. Dieses Mal findet es noch statt.
correct-description = Ein Ergebnis ändern, bis einen Tag nach Turnierende
correct-game = Welche Partie; gib zum Suchen einen Namen ein
correct-result = Die Steine von Schwarz, dann von Weiß, in der angezeigten Reihenfolge, etwa 40-24
correct-label = Runde { $round }: { $dark } { $score } { $light } ({ $name })
correct-arena-label = Partie { $number }: { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Wähle `game` aus den Vorschlägen. Das sind die entschiedenen Partien aus Turnieren, die laufen oder vor weniger als einem Tag geendet haben.
correct-bad-score = In `result` gehören zwei Steinzahlen, die zusammen 64 ergeben, Schwarz zuerst: `40-24`, `32-32` oder `0-64`.
correct-done = Das Ergebnis lautet jetzt { $dark } { $score } { $light } und ist als korrigiert markiert. Die Wertungen bleiben gleich.
