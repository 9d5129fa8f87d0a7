refusal-unknown-game = Diese Partie finde ich nicht. `/reversi play` startet eine neue.
refusal-not-a-player = Das ist nicht deine Partie. Starte deine eigene mit `/reversi play` oder `/reversi challenge`.
refusal-not-your-turn = Du bist noch nicht am Zug. Das Brett ändert sich, sobald dein Gegner zieht.
refusal-outdated = Die Partie ist schon weiter. Schau aufs Brett und versuch es noch einmal.
refusal-game-over = Diese Partie ist vorbei. `/reversi play` oder `/reversi challenge` startet eine neue.
refusal-too-late = Deine Zeit war vor diesem Zug abgelaufen, die Partie ist vorbei.
refusal-level-fixed = Nach deinem ersten Zug steht die Stufe fest. Spiele zu Ende oder gib auf, um sie zu ändern.
refusal-own-invitation = Das ist deine eigene Einladung. Warte auf einen Gegner oder drücke „Abbrechen“.
refusal-not-invited = Diese Einladung gilt jemand anderem. `/reversi challenge` erstellt deine eigene.
refusal-not-the-host = Nur wer eingeladen hat, kann die Einladung zurückziehen.
refusal-invitation-expired = Diese Einladung ist abgelaufen. `/reversi challenge` erstellt eine neue.
refusal-invitation-taken = Diese Einladung wurde schon angenommen. `/reversi challenge` erstellt eine neue.
refusal-invitation-withdrawn = Diese Einladung wurde zurückgezogen. `/reversi challenge` erstellt eine neue.
refusal-already-waiting = Du suchst schon einen Gegner. Brich diese Suche ab, um eine neue zu starten.
refusal-wrong-code = Kein Raum hat diesen Code. Frag noch einmal nach, ob er stimmt.
refusal-code-expired = Dieser Code ist abgelaufen oder wurde zurückgezogen. `/reversi room` gibt dir einen neuen.
refusal-code-used = Dieser Code wurde schon benutzt. `/reversi room` gibt dir einen neuen.
refusal-own-code = Das ist dein eigener Raum. Gib den Code an jemanden weiter.
refusal-cross-server-off = Dieser Server hat serverübergreifendes Spielen abgeschaltet. Lass deinen Gegner von hier aus spielen oder spiele in deiner DM mit mir.
refusal-cross-server-off-for-opponent = Der Server deines Gegners hat serverübergreifendes Spielen abgeschaltet. Spiele von dort aus oder schlag vor, woanders zu starten.
refusal-opponents-channel-closed = In dem Kanal, in dem dein Gegner wartet, können keine Partien mehr beginnen. Schlag einen anderen Kanal vor.
refusal-nobody-to-ask = Dir sitzt kein Mitglied gegenüber, das du fragen könntest.
refusal-own-offer = Dein Angebot steht. Jetzt muss dein Gegner antworten.
refusal-offer-lapsed = Dieses Angebot ist abgelaufen. Du kannst selbst eins machen.
refusal-still-playing = Diese Partie läuft noch. Versuch es wieder, wenn sie vorbei ist.
refusal-rematch-too-late = Für eine Revanche ist die Partie zu lange her. Nutze `/reversi challenge` oder `/reversi room`.
refusal-rematch-taken = Die Revanche hat schon begonnen. `/reversi board` zeigt sie.
refusal-no-help-between-members = Tipps und Zugrücknahme gibt es nur gegen die KI.
refusal-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest.
refusal-live-position = Damit würde ich eine Stellung aus einer laufenden Partie bewerten. Versuch es wieder, wenn sie vorbei ist.
refusal-todays-puzzle = Das ist das heutige Rätsel oder zu nah daran. Morgen kannst du es analysieren; `/reversi puzzle` zeigt die Lösung nach deinem Versuch.
refusal-playing-counted-game = Du spielst gerade eine Partie, die zählt. Bis zu ihrem Ende ist die Engine für dich gesperrt. `/reversi board` führt zur Partie.
refusal-analysis-busy = Gerade werden zu viele Stellungen analysiert. Versuch es gleich noch einmal.
refusal-analysis-spent = Dein Anteil an der Rechenzeit ist vorerst verbraucht. In ein paar Minuten hast du wieder welche.
refusal-solve-running = Ich rechne noch an deiner letzten Stellung. Stoppe das oder warte kurz.
refusal-too-many-empties = Ich löse Stellungen mit bis zu { $empties } leeren Feldern, in denen noch ein Zug möglich ist.
refusal-solve-out-of-time = Die Zeit hat nicht gereicht, um diese Stellung zu lösen. Spiele ein, zwei Züge und löse von dort aus.
refusal-solve-stopped = Gestoppt.
refusal-only-a-position = Das ist eine Stellung ohne Züge, da gibt es nichts auszuwerten. `/reversi analyse` öffnet sie.
refusal-import-running = Ich lese noch deine letzte Datei. Versuch es gleich noch einmal.
refusal-imports-busy = Gerade werden zu viele Dateien gelesen. Versuch es gleich noch einmal.
refusal-upload-failed = Die Datei kam nicht binnen einer Minute vollständig an oder ist größer als 10 MB. Bitte schick sie noch einmal.
refusal-unknown-line = Das sind nicht die Züge einer Partie. Öffne eine Stellung oder beginne in der Grundstellung.
refusal-file-forgotten = Diese Datei habe ich nicht mehr. Bitte schick sie noch einmal.
refusal-no-such-game =
    { $games ->
        [one] Darin ist nur eine Partie, und zu der passt weder Nummer noch Name.
       *[other] Zu keiner der { $games } Partien passt diese Nummer oder dieser Name.
    }
refusal-review-running = Deine letzte Auswertung läuft noch. Frag wieder, wenn sie da ist.
refusal-reviews-busy = Es warten zu viele Auswertungen. Versuch es in ein paar Minuten wieder.
refusal-nothing-to-review = Diese Partie endete ohne einen Zug, da gibt es nichts auszuwerten.
refusal-puzzle-coming = Dein Rätsel wird noch erstellt. Es ist gleich da.
refusal-puzzles-busy = Gerade werden zu viele Rätsel erstellt. Versuch es in einer Minute wieder.
refusal-export-running = Dieser Export läuft schon. Warte auf die Dateien.
refusal-exports-busy = Es warten zu viele Exporte. Versuch es in ein paar Minuten wieder.
refusal-no-own-puzzle = Gerade wartet keiner deiner Fehler als Rätsel. Drücke nach einer Partie **Auswerten**, dann werden aus deinen Fehlern Rätsel.
refusal-nothing-to-try = Dort gibt es keinen Zug zu finden.
refusal-unknown-study-link = Dieser Link führt zu keiner Lektion und keinem Rätsel. Vielleicht ist er abgeschnitten.
refusal-puzzle-gone = Dieses Rätsel ist vorbei. `/reversi puzzle` gibt dir ein neues.
refusal-square-taken = Dieser Zug ist ungültig: { $square } ist besetzt.
refusal-no-flips = Dieser Zug ist ungültig: { $square } dreht keinen Stein um.
refusal-too-many-games =
    { $games ->
        [one] Du spielst schon { $games } Partie, mehr geht nicht. Spiele sie zu Ende oder nutze `/reversi resign`.
       *[other] Du spielst schon { $games } Partien, mehr geht nicht. Spiele eine zu Ende oder nutze `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] Dieses Mitglied spielt schon { $games } Partie. Versuch es wieder, wenn sie vorbei ist.
       *[other] Dieses Mitglied spielt schon { $games } Partien. Versuch es wieder, wenn eine vorbei ist.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Zu viele falsche Codes. Versuch es in { $minutes } Minute wieder.
       *[other] Zu viele falsche Codes. Versuch es in { $minutes } Minuten wieder.
    }
refusal-channel-closed = Auf diesem Server beginnen Partien nur in bestimmten Kanälen.
refusal-open-channels = Auf diesem Server beginnen Partien in { $channels }.
refusal-self-challenge = Du kannst dich nicht selbst herausfordern. Nenne ein anderes Mitglied oder spiele mit `/reversi play` gegen mich.
refusal-finished-opening = In `opening` steht eine fertige Partie. Lass noch ein paar Züge übrig.
refusal-unknown-review = Diese Auswertung finde ich nicht. `/reversi review` erstellt sie neu.
refusal-not-a-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-too-many-channels =
    { $channels ->
        [one] Die Liste fasst höchstens { $channels } Kanal. Entferne ihn zuerst.
       *[other] Die Liste fasst höchstens { $channels } Kanäle. Entferne zuerst einen.
    }
refusal-too-fast = Das geht mir etwas zu schnell. Warte ein paar Sekunden; ziehen kannst du weiterhin.
refusal-dead-link = Dieser Link wurde schon benutzt oder ist abgelaufen. Einen neuen gibt es in Discord mit **Brett öffnen**.
refusal-session-ended = Deine Sitzung ist beendet. Drücke in Discord **Brett öffnen**, um zurückzukommen.
refusal-unknown-watch-link = Dieser Zuschauerlink führt zu keiner Partie. Prüfe, ob er vollständig ist; vielleicht wurde die Partie auch gelöscht.
refusal-other-channel = Diese Partie gehört weder zu dir noch zu diesem Kanal.
refusal-private-game = Eine private Partie hat keinen Zuschauerlink.
refusal-not-present = Dieses Mitglied ist noch nicht ganz in der Aktivität angekommen. Versuch es gleich noch einmal.
refusal-no-tournament-rematch = Bei Turnierpartien gibt es keine Revanche. `/reversi challenge` startet eine eigene Partie.
refusal-too-many-bands = Ein Server hat höchstens { $bands } Wertungsklassen. Entferne zuerst eine.

refusal-unknown-tournament = Dieses Turnier finde ich nicht. `/reversi tournaments` zeigt die Turniere dieses Servers.
refusal-not-an-organiser = Das darf nur die Turnierleitung: Dafür brauchst du die Berechtigung „Events verwalten“.
refusal-too-many-tournaments = Dieser Server hat schon { $most } geplante oder laufende Turniere, mehr geht nicht. Warte, bis eins endet, oder nutze `/reversi-tournament cancel`.
refusal-tournament-name = Ein Turnier braucht in `name` einen Namen mit 1 bis { $most } Zeichen.
refusal-rounds-without-swiss = `rounds` gibt es nur im Schweizer System. Sonst entscheidet die Teilnehmerzahl oder die Zeit.
refusal-minutes-without-arena = `minutes` gibt es nur in der Arena. Lass es weg oder wähle `format: Arena`.
refusal-pause-without-rounds = Arena und Liga haben keine Runden, also auch keine `pause` dazwischen. Lass das weg.
refusal-slow-arena = Eine Arena braucht in `clock` weniger als einen Tag pro Zug.
refusal-repeat-without-start = Für `repeat` muss in `starts` eine Zeit stehen, etwa `Friday 19:30 Europe/Paris`.
refusal-roles-off = Rollen sind auf diesem Server aus. Admins können sie mit `/reversi-admin roles enabled: True` einschalten.
refusal-already-in = Du bist schon dabei.
refusal-not-in = Du spielst in diesem Turnier nicht mit.
refusal-not-an-entrant = Dieses Mitglied spielt in dem Turnier nicht mit.
refusal-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
refusal-knocked-out = Du bist aus diesem Turnier ausgeschieden.
refusal-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
refusal-entry-closed = Zum Beitreten ist es hier zu spät. `/reversi tournaments` zeigt, was ansteht.
refusal-too-few-players =
    { $joined ->
        [0] Zum Start braucht es zwei, und noch ist niemand beigetreten.
       *[other] Zum Start braucht es zwei, und erst { $joined } Person ist beigetreten.
    }
refusal-already-begun = Es hat schon begonnen.
refusal-tournament-over = Dieses Turnier ist vorbei. `/reversi tournaments` zeigt, was ansteht.
refusal-no-result-yet = Diese Partie hat noch kein Ergebnis, das sich korrigieren ließe.
refusal-too-late-to-correct = Dieses Turnier ist seit mehr als einem Tag vorbei, die Ergebnisse sind endgültig.
refusal-bracket-moved-on = Die nächste Runde ist schon gepaart. Wer dieses Match gewonnen hat, lässt sich nicht mehr ändern, nur noch die Steinzahl.
refusal-needs-winner = Dann wäre das Match nicht entschieden, und für eine Wiederholung ist es zu spät.
refusal-no-repeat = Dieses Turnier wiederholt sich nicht.
refusal-not-finished = Dieses Turnier hat keine Abschlusstabelle.
