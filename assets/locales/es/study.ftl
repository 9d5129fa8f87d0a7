learn-description = Lecciones cortas para jugar, desde las reglas hasta contar un final
learn-lesson = Cuál (por defecto: donde lo dejaste)
learn-title = Lección { $number }: { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Posición { $number } de { $positions }
learn-done = Lecciones completadas: { $done } de { $lessons }
learn-right = **¡Correcto!**
learn-wrong = No es **{ $square }**.
learn-lesson-done = Aquí termina esta lección.
learn-all-done = Esa era la última lección: ahora prueba la IA en nivel Adaptativo, o un problema.
menu-lessons = Otra lección…
button-lesson = Lección: { $lesson }
button-next-lesson = Siguiente: { $lesson }
button-try-again = Reintentar

study-opponent = Entrenador
study-opponent-caption = Juega en serio
study-caption-right = ¡Correcto!
study-caption-wrong = Esta no

punishment-reply = La mejor respuesta de las { $colour } es **{ $square }**.
punishment-pass = Luego las { $colour } tienen que pasar.
punishment-line = Con el mejor juego sigue `{ $moves }`.
punishment-numbered = Los números de las fichas indican el orden de las jugadas
punishment-end = La partida terminaría así: Negras { $dark }, Blancas { $light }.

retry-title = Inténtalo de nuevo
retry-puzzle-title = Un problema de una partida tuya
retry-move = Jugada { $number } de la partida
retry-task = Aquí se jugó { $played }. **Encuentra una jugada mejor para las { $colour }.**
retry-best = ¡**{ $square }** es la mejor jugada!
retry-as-good = ¡**{ $square }** es tan buena como la mejor jugada!
retry-better =
    { $discs ->
        [one] **{ $square }** mejora la jugada de la partida, pero aún cuesta alrededor de { $discs } ficha en el resultado final.
       *[other] **{ $square }** mejora la jugada de la partida, pero aún cuesta unas { $discs } fichas en el resultado final.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** cuesta alrededor de { $discs } ficha en el resultado final.
       *[other] **{ $square }** cuesta unas { $discs } fichas en el resultado final.
    }
retry-answer = La mejor jugada es **{ $square }**.
retry-key = Cada número es la ventaja que puedes esperar al final de la partida, tras esa jugada y con el mejor juego
button-show-best = Ver la mejor jugada
button-play-on = Seguir desde aquí
button-back-to-review = Volver a la revisión
button-next-puzzle = Otro problema
button-own-puzzle = Mis errores

progress-title = Tu progreso
button-progress = Mi progreso
progress-own-puzzles =
    { $count ->
        [0] Revisa tus partidas y tus errores se convertirán en problemas.
        [one] Te espera { $count } error tuyo convertido en problema.
       *[other] Te esperan { $count } errores tuyos convertidos en problemas.
    }
progress-step = Nivel Adaptativo: { $step }
progress-accuracy = Precisión en las partidas revisadas, con la más reciente al final: { $listed }
progress-rising =
    { $games ->
        [one] Subiendo: { $now }; antes, { $before }
       *[other] Subiendo: { $now } en las últimas { $games } partidas; antes, { $before }
    }
progress-falling =
    { $games ->
        [one] Bajando: { $now }; antes, { $before }
       *[other] Bajando: { $now } en las últimas { $games } partidas; antes, { $before }
    }
progress-steady = Se mantiene en { $now }
progress-commonest =
    { $times ->
        [one] Error más frecuente: { $kind } ({ $times } vez)
       *[other] Error más frecuente: { $kind } ({ $times } veces)
    }

advice-goal = **Gana quien acabe con más fichas.** Llevas { $colour }: juega en un círculo para encerrar y voltear las rivales.
advice-losses = ¿Mala racha? Un cambio puede ayudar.
advice-out-of-time = Se acabó el tiempo. ¿Quieres jugar con más?
button-first-lesson = Primera lección
button-easier = Un rival más fácil
button-more-time = Más tiempo: { $clock }
