admin-description = Gestisci Reversi in questo server

admin-settings-description = Mostra o cambia le impostazioni di questo server
admin-clock = Il tempo di gioco predefinito
admin-pings = Se il bot invia notifiche a chi gioca qui
admin-cross-server = Se da qui si può giocare con membri di altri server
admin-language = La lingua di ciò che è comune a un canale, come sfide e tornei
admin-language-of-starter = Quella di chi inizia
admin-channels-description = Scegli dove si possono iniziare le partite
admin-add = Aggiungi un canale all'elenco
admin-remove = Togli un canale dall'elenco
admin-clear = Svuota l'elenco, così si può giocare ovunque
admin-settings = **Reversi in questo server**
    Si gioca in: { $channels }
    Lingua: { $language }
    Tempo predefinito: { $clock }
    Notifiche: { $pings }
    Partite tra server: { $across }
    Annunci: { $announcements }
    Ruoli: { $roles }
admin-any-channel = qualsiasi canale
admin-on = sì
admin-off = no

admin-unlist-description = Escludi un membro dalle classifiche di questo server
admin-relist-description = Riammetti un membro nelle classifiche di questo server
admin-player = Chi
admin-unlisted = { $member } è fuori dalle classifiche di questo server. Per annullare, usa `/reversi-admin relist`.
admin-relisted = { $member } compare nelle classifiche di questo server.

admin-season-description = Inizia una nuova stagione, conservando le vecchie classifiche
admin-season-question = Chiudere la stagione { $number }? Rating e classifiche di questo server ripartono da capo, e le vecchie classifiche restano in `/reversi leaderboard`. Le statistiche globali non cambiano.
button-new-season = Inizia una nuova stagione
admin-season-ended = La stagione { $number } è finita. Le sue classifiche sono in `/reversi leaderboard`.

admin-export-description = Scarica in PGN le partite di questo server
export-empty = Non ci sono ancora partite concluse da esportare.
export-file =
    { $count ->
        [one] { $count } partita.
       *[other] { $count } partite, a partire dalla più vecchia.
    }
export-alt = Partite in PGN
export-event = Reversi su Discord
