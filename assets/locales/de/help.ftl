help-description = Anleitung, Regeln und Tipps
menu-help = Mehr Hilfe…
help-contact = **Wer diesen Bot betreibt**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = So geht’s
help-playing =
    Schließe eine Reihe gegnerischer Steine zwischen zwei eigenen ein, und sie werden auf deine Farbe umgedreht. Wer am Ende mehr Steine hat, gewinnt. `/reversi learn` zeigt es dir in kurzen Lektionen am Brett.

    { "" }**Eine Partie starten**
    `/reversi play` gegen die KI
    `/reversi challenge` gegen ein Mitglied hier
    `/reversi match` gegen irgendwen, irgendwo
    `/reversi room` und `/reversi join` gegen Freunde anderswo

    { "" }**Ziehen**
    Jedes Feld, auf das du setzen kannst, trägt einen Ring mit seinem Namen. Drücke den Button mit diesem Namen oder gib `/reversi move` ein. Die übliche Bedenkzeit ist { $clock }; läuft sie ab, verlierst du.

    Alles Weitere steht im Menü: Regeln, Brett, Training, Bilanz, Turniere, Clubleitung und deine Daten. Ich speichere deinen Namen, deine Partien und Einstellungen, bis du `/reversi forget` nutzt.

help-rules-title = Die Regeln
help-rules-picture = Schwarz hat f5 gespielt. Der weiße Stein auf e5 war damit zwischen f5 und d5 eingeschlossen und wurde umgedreht. Weiß kann jetzt auf jedes Feld mit Ring setzen.
help-rules =
    1. Das Brett hat 8×8 Felder, zu Beginn liegen vier Steine in der Mitte. Schwarz beginnt.
    2. Setze einen Stein so auf ein leeres Feld, dass zwischen ihm und einem anderen deiner Steine eine gerade, lückenlose Reihe gegnerischer Steine liegt: waagerecht, senkrecht oder diagonal.
    3. Alle so eingeschlossenen Steine werden umgedreht, in allen acht Richtungen zugleich. Umgedrehte Steine lösen keine Kettenreaktion aus.
    4. Jeder Zug muss mindestens einen Stein umdrehen. Hast du keinen solchen Zug, musst du passen; das erledige ich für dich. Freiwillig passen geht nicht.
    5. Die Partie endet, wenn keine Seite mehr ziehen kann, meist bei vollem Brett. Wer mehr Steine hat, gewinnt; Gleichstand ist remis.

    Bleiben am Ende Felder leer, zählen sie im Turnierergebnis für die Seite, die gewonnen hat.

    { "" }**Woher das Spiel kommt**
    Reversi kam in den 1880er-Jahren in England auf; Lewis Waterman und John Mollett beanspruchten beide die Erfindung. Die heutige feste Grundstellung gab ihm Goro Hasegawa in Japan, wo es 1973 als Othello in den Handel kam.

help-board-title = Das Brett
help-board =
    { "" }**Das Brett lesen**
    Ein goldener Punkt markiert den letzten Zug jeder Seite, ein goldener Rand den neuesten. Eine Raute markiert die eben umgedrehten Steine.

    { "" }**Kann ich direkt aufs Brett tippen?**
    Ja, wenn es den Button **Brett öffnen** hat. Dann spielst du dieselbe Partie live auf einer Webseite und kannst bei jedem Zug in den Chat zurückwechseln.

    { "" }**Wo ist mein Brett hin?**
    `/reversi board` postet es neu. Ist im Kanal viel los, starte mit `where: Thread` oder gegen die KI mit `where: Privat`.

help-levels-title = Die Stufen der KI
help-levels =
    { $levels }

    Adaptiv ändert die Stärke erst in großen Sprüngen, dann in Einzelschritten. Ungewertete Partien und Siege mit Hilfe ändern sie nicht.

    Jede Stufe variiert ihre Züge, derselbe Gewinnweg klappt also nicht zweimal. `/reversi play` merkt sich deine letzte Stufe; ändern kannst du sie im Menü unter einer neuen oder beendeten Partie.

    Für eine Stellung, die niemand auswendig kennt, wähle `opening: Ausgeglichen`: acht zufällige Züge, nach denen die Chancen gleich sind. Oder nenne eine Eröffnung wie `Tiger`, um sie zu üben.

help-coach-title = Training
help-coach =
    { "" }**Kann ich eine Partie von anderswo mitbringen?**
    Ja: Füge sie in `/reversi review` oder `/reversi analyse` ein, oder hänge sie als `file` an.

    { "" }**Kosten „Tipp“ und „Zug zurück“ etwas?**
    Die Partie gilt dann als mit Hilfe gespielt: Ein Sieg zählt nicht für deine Bilanz, eine Niederlage schon.

help-records-title = Bilanz und Wertung
help-records =
    { "" }**Warum hat meine Wertung ein Fragezeichen?**
    Etwa für dein erstes Dutzend Partien gegen Mitglieder ist sie vorläufig. Partien gegen die KI werden pro Stufe gezählt und ändern nie eine Wertung. Eine serverübergreifende Partie ändert nur deine globale Wertung.

    { "" }**Warum hat eine Partie nicht gezählt?**
    Endet sie, bevor beide gezogen haben, gilt sie als abgebrochen. Eine ungewertete Partie ändert keine Wertung und zählt gegen die KI gar nicht. Ungewertet sind Partien mit selbst eingegebener Eröffnung (`opening`) und alle weiteren, wenn dieselben zwei an einem Tag schon zehn gewertete gespielt haben.

    { "" }**Kann ich eine Partie aufbewahren?**
    { "" }**Teilen** liefert ihre Züge und ein GIF, **Export** in `/reversi history` alle deine Partien als PGN.

help-tournaments-title = Turniere
help-tournaments =
    `/reversi tournaments` zeigt die Turniere dieses Servers. Drücke auf einer Turnierkarte **Beitreten**, und ich pinge dich an jedem deiner Bretter. Auch **Meine Partie** führt dorthin.

    Mach deinen ersten Zug innerhalb von zwei Minuten, bei Bedenkzeit in Tagen innerhalb eines Tages. Sonst verlierst du kampflos und bist aus dem Turnier; mit **Beitreten** kommst du zurück. Kampflose Niederlage, Aufgabe und Zeitüberschreitung zählen alle 0–64.

    { "" }**Schweizer System.** In jeder Runde triffst du auf jemand Neues mit ähnlicher Punktzahl. Bei Gleichstand entscheidet der Brightwell-Quotient: deine Steine plus ein Bonus für die Punkte deiner Gegner.
    { "" }**Jeder gegen jeden.** Du triffst auf alle. Bei Bedenkzeit in Tagen ist es eine Liga, in der alle Partien gleichzeitig laufen.
    { "" }**K.-o.-System.** Wer verliert, scheidet aus. Ein Remis wird einmal wiederholt, danach kommt weiter, wer höher gesetzt ist.
    { "" }**Arena.** Sobald du frei bist, folgt ein neuer Gegner. Ein Sieg bringt 2 Punkte, ein Remis 1; nach zwei Siegen in Folge gibt es das Doppelte.

    Wer Events verwalten darf, kann ein Turnier ausrichten: `/reversi-tournament create` braucht nur einen Namen.

help-club-title = Einen Club leiten

help-strategy-title = Strategietipps
help-strategy =
    { "" }**Nimm die Ecken.** Eine Ecke kann nie umgedreht werden und gibt den Rändern daneben Halt.

    { "" }**Halte Abstand zu leeren Ecken.** Wer direkt daneben setzt, vor allem auf b2, g2, b7 oder g7, verschenkt oft die Ecke.

    { "" }**Drehe anfangs wenig um.** Bis zu den letzten Zügen sagt die Zahl der Steine wenig aus. Weniger Steine heißt oft mehr Auswahl.

    { "" }**Bleib in der Mitte.** Steine, die an leere Felder grenzen, geben deinem Gegner Züge. Lass nur schlechte übrig.

    { "" }**Ziehe in jeder Region zuletzt.** Setze gegen Ende dorthin, wo eine ungerade Zahl leerer Felder beisammenliegt.

    Mit `/reversi learn` kannst du das alles ausprobieren.

help-questions-title = Häufige Fragen
help-questions =
    { "" }**Ist das Othello?**
    Ja: Brett, Grundstellung und Regeln sind dieselben wie bei Othello-Turnieren. Reversi ist der ältere Name des Spiels. Othello ist eine Marke, deren Inhaber nichts mit diesem Bot zu tun haben.

    { "" }**Warum wurde ich übersprungen?**
    Du hattest keinen Zug, der einen Stein umdreht, und musstest passen.

    { "" }**Kann ich mehr Zeit bekommen?**
    Wähle sie mit `clock`, bis zu 3 Tage pro Zug. In langsamen Partien gegen Mitglieder pinge ich dich, wenn du am Zug bist.

    { "" }**Warum kam in einer DM kein Ping?**
    In deiner DM mit mir sind Pings aus, bis du sie in `/reversi settings` erlaubst. In einer DM mit Freunden lässt mich Discord nach dem letzten Klick nur etwa eine Viertelstunde lang pingen.

    { "" }**Kann ich in einer anderen Sprache spielen?**
    Ich richte mich nach deiner Discord-Sprache oder deiner Wahl in `/reversi settings`. Für alles Gemeinsame im Kanal können Admins in `/reversi-admin settings` eine Sprache festlegen.

    { "" }**Was passiert, wenn der Bot neu startet?**
    Deine Partie läuft samt Buttons weiter, und du bekommst die verlorene Zeit zurück.

    { "" }**Kann ich mehrere Partien gleichzeitig spielen?**
    Bis zu { $games }.

help-privacy-title = Deine Daten
help-privacy =
    { "" }**Was ich speichere**
    Deine Discord-ID und deinen Namen, deine Partien mit Server und Zeitpunkt, deine Bilanzen, Turnierergebnisse, Sprache und Einstellungen. Für dein Training speichere ich auch deine abgeschlossenen Lektionen, deine Adaptiv-Stärke, deine Rätsel sowie Präzision und Fehler deiner letzten 50 ausgewerteten Partien, aus denen deine eigenen Rätsel entstehen, und die Spielernamen der letzten 200 Partien, die du mir geschickt hast. Öffnest du das Web-Brett, speichere ich die Sitzung und ihren Kanal bis einen Tag nach der letzten Nutzung. Deine Nachrichten kann ich nicht lesen.

    { "" }**Wer es sieht**
    Deinen Namen sehen deine Gegner, auch auf anderen Servern, und alle, die eine globale Rangliste öffnen. Mit `/reversi settings` kannst du ihn verbergen und dich aus diesen Ranglisten austragen. `/reversi stats` zeigt allen deine Bilanzen, deinen Fortschritt und deine häufigsten Eröffnungen. Die Mitglieder eines Servers können die dort gespielten öffentlichen Partien durchsehen, seine Admins können sie exportieren. In seinen Turnieren steht dein Name, in seinen Ankündigungen unter Umständen auch. Wer den Zuschauerlink einer öffentlichen Partie hat, sieht sie, samt deinem Namen, sofern du ihn nicht verbirgst.

    { "" }**Wie lange**
    Bis du `/reversi forget` nutzt; das löscht es sofort. Deine Gegner behalten ihre Ergebnisse, dann gegen „Ex-Mitglied“, und gepostete Nachrichten bleiben in Discord. Damit niemand durch Löschen die Regeln umgeht, behalte ich deine ID, wo Admins dich aus den Ranglisten genommen haben, und einen Tag lang die Zeitpunkte deiner gewerteten Partien, unter einem Hash aus den IDs beider Seiten.
