settings-description = Avisos, tema del tablero, idioma y privacidad
settings-intro = **Tus ajustes** se guardan al elegirlos.
    -# Un tablero compartido por dos miembros usa el tema de quien lleva las Negras, o el de alto contraste si cualquiera de los dos lo eligió.
settings-sample-caption = Ejemplo
settings-sample-opponent = Rival
menu-setting = Elige…
setting-pings-servers = Avisos: sí, salvo en partidas por MD con el bot
setting-pings-everywhere = Avisos: sí, también en partidas por MD con el bot
setting-pings-off = Avisos: no
setting-classic = Tablero: Clásico
setting-ocean = Tablero: Océano
setting-walnut = Tablero: Nogal
setting-contrast = Tablero: Alto contraste
setting-listed = Rankings globales: aparecer
setting-unlisted = Rankings globales: no aparecer
setting-named = Otros servidores: mostrar mi nombre
setting-anonymous = Otros servidores: ocultar mi nombre
button-language = Idioma: { $language }
setting-language-discord = El de Discord
settings-language = **Tu idioma** se usa en mis respuestas privadas y en tus propios tableros.
    -# Lo que se comparte en un canal va en el idioma del servidor o, si no tiene, en el de quien lo inició.
button-end-sessions = Cerrar mis sesiones del tablero web
settings-sessions-ended = Se cerraron todas tus sesiones del tablero web, y tus enlaces sin usar ya no funcionan.
