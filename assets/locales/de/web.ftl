web-full = Das Web-Brett ist gerade voll. Sobald Platz ist, kommst du hinein.
web-too-many-pages =
    { $pages ->
        [one] Du hast das Brett schon an { $pages } anderen Stelle offen, mehr geht nicht. Schließe es dort.
       *[other] Du hast das Brett schon an { $pages } anderen Stellen offen, mehr geht nicht. Schließe eine davon.
    }
web-not-identified = Discord hat nicht bestätigt, dass du in dieser Aktivität bist. Schließe sie und öffne sie neu, oder nimm den Link von **Brett öffnen**.
web-discord-unavailable = Discord kann gerade nicht bestätigen, wer du bist. Versuch es gleich noch einmal oder nimm den Link von **Brett öffnen**.
web-round = Runde { $round } von { $rounds }
