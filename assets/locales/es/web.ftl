web-full = El tablero web está lleno ahora mismo. Entrarás en cuanto haya lugar.
web-too-many-pages =
    { $pages ->
        [one] Tienes el tablero abierto en { $pages } lugar más, que es el máximo. Ciérralo.
       *[other] Tienes el tablero abierto en { $pages } lugares más, que es el máximo. Cierra uno.
    }
web-not-identified = Discord no confirmó que estés en esta Actividad. Ciérrala y ábrela de nuevo, o usa el enlace de **Abrir tablero**.
web-discord-unavailable = Discord no puede confirmar quién eres ahora mismo. Inténtalo de nuevo en un momento o usa el enlace de **Abrir tablero**.
web-round = Ronda { $round } de { $rounds }
