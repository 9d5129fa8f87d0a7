button-open-board = Abrir tablero
button-open-activity = Abrir en Discord
button-play-in-browser = Jugar en el navegador
button-watch-in-browser = Ver en el navegador

open-board-ready = Tu tablero está listo.
open-board-launched = Si la Actividad no se abre, usa el navegador.
open-board-warning =
    { $minutes ->
        [one] **No compartas el enlace del botón:** quien lo abra entra como tú. Sirve una sola vez y expira en { $minutes } minuto.
       *[other] **No compartas el enlace del botón:** quien lo abra entra como tú. Sirve una sola vez y expira en { $minutes } minutos.
    }
open-board-watch = Con este otro, que sí puedes compartir, cualquiera puede ver la partida: <{ $link }>
open-board-off = El tablero web está desactivado. Los botones bajo el tablero siguen funcionando.
open-board-no-launch = Aquí no se puede abrir la Actividad. Empieza una partida en el chat con `/reversi play`.
