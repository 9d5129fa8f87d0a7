cannot-post = Ich muss in { $channel } selbst posten, und dafür fehlt mir eine Berechtigung ({ $permissions }).
server-not-read = Discord hat mir die Rollen und Kanäle dieses Servers nicht mitgeteilt. Versuch es gleich noch einmal.

permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
