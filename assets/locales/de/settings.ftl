settings-description = Pings, Design, Sprache und Privatsphäre
settings-intro = **Deine Einstellungen** werden sofort gespeichert.
    -# Ein gemeinsames Brett hat das Design von Schwarz, oder hohen Kontrast, wenn eine Seite ihn gewählt hat.
settings-sample-caption = Beispiel
settings-sample-opponent = Gegner
menu-setting = Wählen…
setting-pings-servers = Pings: an, außer in Bot-DMs
setting-pings-everywhere = Pings: an, auch in Bot-DMs
setting-pings-off = Pings: aus
setting-classic = Brett: Klassisch
setting-ocean = Brett: Ozean
setting-walnut = Brett: Nussbaum
setting-contrast = Brett: Hoher Kontrast
setting-listed = Globale Ranglisten: mit mir
setting-unlisted = Globale Ranglisten: ohne mich
setting-named = Andere Server: Namen zeigen
setting-anonymous = Andere Server: Namen verbergen
button-language = Sprache: { $language }
setting-language-discord = Wie in Discord
settings-language = **Deine Sprache** gilt für meine privaten Antworten und deine eigenen Bretter.
    -# Alles Gemeinsame im Kanal erscheint in der Sprache des Servers, sonst in der Sprache der Person, die es gestartet hat.
button-end-sessions = Vom Web-Brett abmelden
settings-sessions-ended = Du bist überall vom Web-Brett abgemeldet, und deine unbenutzten Links gelten nicht mehr.
