admin-description = Gestiona Reversi en este servidor

admin-settings-description = Muestra o cambia los ajustes de este servidor
admin-clock = El reloj por defecto
admin-pings = Si el bot avisa aquí a los jugadores con menciones
admin-cross-server = Si los miembros de aquí pueden jugar con los de otros servidores
admin-language = El idioma de lo que se comparte en un canal, como desafíos y torneos
admin-language-of-starter = El de quien lo inicie
admin-channels-description = Elige dónde se pueden empezar partidas
admin-add = Añade un canal a la lista
admin-remove = Quita un canal de la lista
admin-clear = Vacía la lista, para poder empezar partidas en cualquier canal
admin-settings = **Reversi en este servidor**
    Las partidas empiezan en: { $channels }
    Idioma: { $language }
    Reloj por defecto: { $clock }
    Avisos: { $pings }
    Juego entre servidores: { $across }
    Anuncios: { $announcements }
    Roles: { $roles }
admin-any-channel = cualquier canal
admin-on = sí
admin-off = no

admin-unlist-description = Quita a un miembro de los rankings de este servidor
admin-relist-description = Devuelve a un miembro a los rankings de este servidor
admin-player = A quién
admin-unlisted = { $member } queda fuera de los rankings de este servidor. Se deshace con `/reversi-admin relist`.
admin-relisted = { $member } figura en los rankings de este servidor.

admin-season-description = Empieza una nueva temporada y conserva la clasificación anterior
admin-season-question = ¿Terminar la temporada { $number }? Los ratings y rankings de este servidor empiezan de nuevo, y la clasificación anterior queda en `/reversi leaderboard`. Las estadísticas globales no cambian.
button-new-season = Empezar nueva temporada
admin-season-ended = Terminó la temporada { $number }. Su clasificación está en `/reversi leaderboard`.

admin-export-description = Descarga las partidas de este servidor en PGN
export-empty = Aún no hay partidas terminadas que exportar.
export-file =
    { $count ->
        [one] { $count } partida.
       *[other] { $count } partidas, de la más antigua a la más reciente.
    }
export-alt = Partidas en PGN
export-event = Reversi en Discord
