tournament-description = Organiza un torneo de Reversi

create-description = Publica un torneo al que puedan unirse los miembros
create-name = Cómo se llama
create-format = Cómo se empareja a los jugadores (por defecto: Suizo)
create-clock = Cuánto tiempo tienen los jugadores (por defecto: 10 minutos por bando; en una arena, 5+3)
create-rounds = En un suizo, cuántas rondas (por defecto: según el número de jugadores)
create-minutes = En una arena, cuántos minutos duran los emparejamientos (por defecto: 60)
create-starts = En inglés, como: in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (por defecto: al pulsar Empezar)
create-pause = Segundos entre rondas (por defecto: 30)
create-repeat = Con True se repite cada semana, a la misma hora local
create-rated = Con False, las partidas son amistosas (por defecto: True)
create-role = Un rol para quien gane

starts-advice = Escríbelo con palabras en inglés, como `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris` o `2027-03-05 19:30 UTC+1`, o usa una marca de tiempo de Discord.
starts-unreadable = No reconozco una hora en ese `starts`. { starts-advice }
starts-no-zone = A esa hora le falta la zona horaria, y Discord no me dice la tuya. { starts-advice }
starts-unclear-zone = No sé qué zona horaria es «{ $zone }». Usa un nombre completo, como `Europe/Paris` o `America/New_York`, o una diferencia horaria, como `UTC-5`. Una abreviatura puede referirse a varias.
starts-unclear-hour = Esa hora puede ser antes o después del mediodía. Escríbela como `07:30`, `19:30` o `7:30pm`.
starts-unclear-day = Eso puede referirse a más de un día. Indica, en inglés, un día de la semana o `tomorrow`, o bien una fecha como `2027-03-05`.
starts-skipped = Esa hora no existe allí, porque los relojes se adelantan y se la saltan. Elige otra.
starts-twice = Esa hora se repite allí, porque los relojes se atrasan. Elige otra o indícala en UTC.
starts-past = Ese `starts` ya pasó: { $time }. Elige un momento futuro.
starts-too-far-ahead = Falta más de un año para ese `starts`. Elige una fecha más cercana.

# A $time may be an hour or a whole date, so it follows a colon and takes no article.
progress-awaits-start = Comienza cuando la organización pulse Empezar
progress-starts-at = Inicio: { $time }
progress-games =
    { $playing ->
        [one] { $playing } partida en juego
       *[other] { $playing } partidas en juego
    }
progress-round = Ronda { $round } de { $rounds } · { progress-games }
progress-pause = Inicio de la ronda { $round } de { $rounds }: { $time }
progress-arena = Últimos emparejamientos: { $time } · { progress-games }
progress-arena-closed = Sin más emparejamientos · { progress-games }
progress-league = Partidas decididas: { $decided } de { $games }
progress-finished = Terminado
progress-finished-rounds = Terminado, tras { terms-rounds }
progress-finished-early = Terminado tras { terms-rounds }, al no quedar emparejamientos posibles
progress-cancelled = Cancelado por la organización
progress-too-few = Cancelado: no se llegó al mínimo de dos jugadores
terms-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }

entrant-playing = jugando contra { $opponent }
entrant-bye = descansa
entrant-streak = 🔥
entrant-withdrawn = se retiró
entrant-removed = exclusión
entrant-knocked-out = cayó en la ronda { $round }
entrant-lost-final = perdió la final

card-weekly = Cada semana, { $time } h ({ $zone })
card-role = Quien gane recibe { $role }
card-nobody = Aún no hay participantes.
card-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
card-key-quotient = Puntos y, después, coeficiente Brightwell
card-key-arena = La victoria vale 2 puntos y el empate 1; 🔥 los duplica
card-corrected = ✏️ Resultado corregido: { $dark } { $score } { $light }
card-more-corrected =
    { $more ->
        [one] ✏️ Y { $more } corrección más.
       *[other] ✏️ Y { $more } correcciones más.
    }
button-join = Unirme
button-leave = Retirarme
button-start = Empezar
button-my-game = Mi partida
button-standings = Clasificación
button-export = Exportar

between-rounds = **{ $name }**: terminó la ronda { $round }. { $next }.

results-title = 🏆 Terminó **{ $name }**.
results-line =
    { $halves ->
        [1] { $medal } { $name } · { $points } punto
        [2] { $medal } { $name } · { $points } punto
       *[other] { $medal } { $name } · { $points } puntos
    }
results-no-winner = No hay ganador, porque se decidió por descansos e incomparecencias.
results-role-problem = Quien ganó no recibió { $role }. { $problem }
export-tournament =
    { $count ->
        [one] **{ $name }**: la clasificación y { $count } partida.
       *[other] **{ $name }**: la clasificación y { $count } partidas.
    }
export-standings-alt = La clasificación en CSV

joined = Ya estás en **{ $name }**.
joined-with-pings = Te avisaré en cada uno de tus tableros.
joined-without-pings = Los avisos están desactivados, así que pulsa **Mi partida** en la tarjeta para encontrar cada tablero.
joined-show-up = Tienes dos minutos para tu primera jugada; si no la haces, pierdes esa partida y quedas fuera del torneo.
joined-show-up-slowly = Tienes un día para tu primera jugada; si no la haces, pierdes esa partida y quedas fuera del torneo.
left = Te retiraste de **{ $name }**.
left-for-good = Te retiraste de **{ $name }**. Si tienes una partida empezada, sigue y cuenta.
left-midway = Te retiraste de **{ $name }** y no tendrás más partidas. Si tienes una empezada, sigue y cuenta. Puedes volver con **Unirme**.
start-question = **{ $name }** debería empezar { $time }, y puede que aún falten participantes. ¿Empezar ya?
button-start-now = Empezar ya
started = Empezó **{ $name }**, con { $players } participantes.
my-games = Tus partidas
my-game-your-move = { $disc } Tu turno contra { $opponent }
my-game-their-move = { $disc } Esperando a que juegue { $opponent }
link-board = Tablero
button-go-to-board = Ir al tablero
my-game-not-in = No estás en este torneo. `/reversi watch` muestra sus partidas.

waiting-start = Tu primera partida se abrirá cuando empiece.
waiting-pause = Inicio de la próxima ronda: { $time }.
waiting-round = Esperando a las demás partidas de la ronda.
waiting-bye = Te toca descansar. Esperando a que termine la ronda.
waiting-arena = Jugarás en cuanto haya un rival libre.
waiting-league = Tu próxima partida se abrirá cuando ambos puedan jugarla.
waiting-none-left = No te quedan partidas. Habrá resultados al terminar la última.
waiting-withdrawn = Estás fuera del torneo. Vuelve con **Unirme**, en su tarjeta.
waiting-won = ¡Ganaste el torneo!
waiting-finished = El torneo terminó. Quedaste en el puesto { $rank } de { $players }.
waiting-cancelled = El torneo se canceló.

game-in-round = { $name }, ronda { $round }
note-first-move = Quien no haga su primera jugada pierde
note-corrected = Resultado corregido: { $score }
result-no-show = 🏆 { $winner } gana por incomparecencia: { $loser } no jugó a tiempo. Los ratings no cambian.
result-called-off = Partida cancelada por la organización del torneo. Los ratings no cambian.
caption-no-show = Ausente
thread-name-tournament = { $dark } vs. { $light } · { $place }

tournaments-description = Los torneos próximos, en curso y pasados de este servidor
tournaments-title = Torneos
tournaments-none = No hay torneos que mostrar. En un servidor, cualquiera que pueda gestionar eventos puede crear uno con `/reversi-tournament create`.
tournaments-running = En curso
tournaments-coming = Próximos
tournaments-past = Pasados
tournaments-round = ronda { $round } de { $rounds }
tournaments-cancelled = cancelado
link-card = Tarjeta
menu-open-tournament = Abrir un torneo…

option-tournament = Cuál, si hay más de uno
organise-none = Este servidor no tiene torneos próximos ni en curso.
organise-several = Hay más de un torneo. Elige uno en `tournament`.
remove-description = Excluye a alguien de un torneo
remove-done = { $member } queda fuera de **{ $name }** y no puede volver. Pierde cualquier partida que estuviera jugando.
cancel-description = Cancela un torneo
cancel-question = ¿Cancelar **{ $name }**? Sus partidas en juego se cancelan y no habrá ganador.
cancel-repeat-note = El de la próxima semana se mantiene. `/reversi-tournament stop-repeat` pone fin a la serie.
button-cancel-tournament = Cancelar el torneo
button-keep-tournament = Mantenerlo
cancel-done = Se canceló **{ $name }**.
stop-repeat-description = Haz que el torneo de esta semana sea el último
stop-repeat-done = **{ $name }** no se repetirá. Esta edición se mantiene.
correct-description = Cambia un resultado, hasta un día después del final
correct-game = Qué partida; escribe un nombre para buscarla
correct-result = Las fichas de las Negras y luego las de las Blancas, en el orden mostrado, como 40-24
correct-label = Ronda { $round }: { $dark } { $score } { $light } ({ $name })
correct-arena-label = Partida { $number }: { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Elige `game` entre las sugerencias. Son las partidas decididas de los torneos en curso o terminados hace menos de un día.
correct-bad-score = En `result` van dos cantidades de fichas que sumen 64, primero la de las Negras: `40-24`, `32-32` o `0-64`.
correct-done = El resultado es ahora { $dark } { $score } { $light }, y aparece como corregido. Los ratings no cambian.
