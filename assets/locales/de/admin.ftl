admin-description = Reversi auf diesem Server verwalten

admin-settings-description = Einstellungen dieses Servers anzeigen oder ändern
admin-clock = Die Standard-Bedenkzeit
admin-pings = Ob der Bot hier pingt
admin-cross-server = Ob Mitglieder serverübergreifend spielen dürfen
admin-language = Die Sprache für alles Gemeinsame im Kanal, etwa Herausforderungen und Turniere
admin-language-of-starter = Wer startet, bestimmt sie
admin-channels-description = Festlegen, wo Partien beginnen dürfen
admin-add = Einen Kanal auf die Liste setzen
admin-remove = Einen Kanal von der Liste nehmen
admin-clear = Die Liste leeren, damit Partien überall beginnen dürfen
admin-settings = **Reversi auf diesem Server**
    Kanäle für Partien: { $channels }
    Sprache: { $language }
    Standard-Bedenkzeit: { $clock }
    Pings: { $pings }
    Serverübergreifendes Spielen: { $across }
    Ankündigungen: { $announcements }
    Rollen: { $roles }
admin-any-channel = alle
admin-on = an
admin-off = aus

admin-unlist-description = Ein Mitglied aus den Ranglisten dieses Servers nehmen
admin-relist-description = Ein Mitglied wieder in die Ranglisten dieses Servers aufnehmen
admin-player = Welches Mitglied
admin-unlisted = { $member } steht nicht mehr in den Ranglisten dieses Servers. `/reversi-admin relist` macht das rückgängig.
admin-relisted = { $member } steht in den Ranglisten dieses Servers.

admin-season-description = Eine neue Saison starten; die alten Ranglisten bleiben erhalten
admin-season-question = Saison { $number } beenden? Wertungen und Ranglisten dieses Servers beginnen von vorn, der alte Stand bleibt in `/reversi leaderboard`. Globale Bilanzen ändern sich nicht.
button-new-season = Neue Saison starten
admin-season-ended = Saison { $number } ist beendet. Den Endstand zeigt `/reversi leaderboard`.

admin-export-description = Die Partien dieses Servers als PGN herunterladen
export-empty = Es gibt noch keine beendete Partie zum Exportieren.
export-file =
    { $count ->
        [one] { $count } Partie.
       *[other] { $count } Partien, die älteste zuerst.
    }
export-alt = Partien als PGN
export-event = Reversi auf Discord
