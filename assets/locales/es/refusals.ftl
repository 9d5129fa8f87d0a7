refusal-unknown-game = No encuentro esa partida. Empieza otra con `/reversi play`.
refusal-not-a-player = Esta partida es de otra persona. Empieza la tuya con `/reversi play` o `/reversi challenge`.
refusal-not-your-turn = Aún no es tu turno. El tablero cambiará cuando juegue tu rival.
refusal-outdated = La partida ya avanzó. Mira el tablero e inténtalo de nuevo.
refusal-game-over = Esa partida ya terminó. Empieza otra con `/reversi play` o `/reversi challenge`.
refusal-too-late = Se te acabó el tiempo antes de esa jugada, así que la partida terminó.
refusal-level-fixed = El nivel queda fijo en cuanto juegas. Termina o abandona esta partida para cambiarlo.
refusal-own-invitation = Esa invitación es tuya. Espera a que llegue un rival o pulsa Cancelar.
refusal-not-invited = Esa invitación es para otra persona. Crea la tuya con `/reversi challenge`.
refusal-not-the-host = Solo quien creó esta invitación puede cancelarla.
refusal-invitation-expired = Esa invitación expiró. Crea otra con `/reversi challenge`.
refusal-invitation-taken = Esa invitación ya fue aceptada. Crea otra con `/reversi challenge`.
refusal-invitation-withdrawn = Esa invitación se canceló. Crea otra con `/reversi challenge`.
refusal-already-waiting = Ya estás buscando rival. Cancela esa búsqueda para empezar otra.
refusal-wrong-code = Ninguna sala tiene ese código. Confírmalo con quien te lo dio.
refusal-code-expired = Ese código expiró o se canceló. Consigue otro con `/reversi room`.
refusal-code-used = Ese código ya se usó. Consigue otro con `/reversi room`.
refusal-own-code = Esa sala es tuya. Dale el código a otra persona.
refusal-cross-server-off = Este servidor desactivó el juego entre servidores. Pide a tu rival que juegue desde aquí, o juega desde tu MD conmigo.
refusal-cross-server-off-for-opponent = El servidor de tu rival desactivó el juego entre servidores. Juega desde ese servidor o pídele que empiece en otro lugar.
refusal-opponents-channel-closed = Ya no se pueden empezar partidas en el canal donde espera tu rival. Pídele que empiece en otro.
refusal-nobody-to-ask = Al otro lado del tablero no hay ningún miembro a quien preguntar.
refusal-own-offer = Tu oferta sigue en pie. Le toca responder a tu rival.
refusal-offer-lapsed = Esa oferta expiró. Puedes hacer una tú.
refusal-still-playing = Esa partida sigue en curso. Inténtalo cuando termine.
refusal-rematch-too-late = Esa partida terminó hace demasiado para una revancha. Usa `/reversi challenge` o `/reversi room`.
refusal-rematch-taken = La revancha ya empezó. Puedes verla con `/reversi board`.
refusal-no-help-between-members = Solo puedes pedir pistas y deshacer en partidas contra la IA.
refusal-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refusal-live-position = Eso mostraría mi evaluación de una posición de una partida que se está jugando ahora. Inténtalo cuando termine.
refusal-todays-puzzle = Ese es el problema de hoy, o se le parece demasiado. Se podrá analizar mañana; `/reversi puzzle` te muestra la solución después de intentarlo.
refusal-playing-counted-game = Estás jugando una partida que cuenta, así que no puedes usar el motor hasta que termine. `/reversi board` te lleva a ella.
refusal-analysis-busy = Ahora mismo hay demasiadas posiciones en análisis. Inténtalo de nuevo en un momento.
refusal-analysis-spent = Por ahora agotaste tu tiempo de motor. Lo recuperarás en unos minutos.
refusal-solve-running = Sigo calculando tu última posición. Detén el cálculo o espera a que termine.
refusal-too-many-empties = Resuelvo posiciones con hasta { $empties } casillas vacías y alguna jugada por hacer.
refusal-solve-out-of-time = No hubo tiempo para resolver esa posición. Haz una o dos jugadas y resuelve desde ahí.
refusal-solve-stopped = Cálculo detenido.
refusal-only-a-position = Es una posición sin jugadas, así que no hay nada que revisar. Ábrela con `/reversi analyse`.
refusal-import-running = Sigo leyendo tu último archivo. Inténtalo de nuevo en un momento.
refusal-imports-busy = Ahora mismo estoy leyendo demasiados archivos. Inténtalo de nuevo en un momento.
refusal-upload-failed = Ese archivo no llegó completo en un minuto, o supera los 10 MB. Envíalo de nuevo.
refusal-unknown-line = Esas no son las jugadas de una partida. Abre una posición o empieza desde el inicio.
refusal-file-forgotten = Ya no tengo ese archivo. Envíalo de nuevo.
refusal-no-such-game =
    { $games ->
        [one] Solo hay una partida, y no tiene ese número ni ese jugador.
       *[other] Ninguna de esas { $games } partidas tiene ese número ni ese jugador.
    }
refusal-review-running = Tu última revisión sigue en marcha. Pide otra cuando llegue.
refusal-reviews-busy = Hay demasiadas revisiones en espera. Inténtalo de nuevo en unos minutos.
refusal-nothing-to-review = Esa partida terminó sin ninguna jugada, así que no hay nada que revisar.
refusal-puzzle-coming = Sigo preparando tu problema. Llegará en un momento.
refusal-puzzles-busy = Estoy preparando demasiados problemas. Inténtalo de nuevo en un minuto.
refusal-export-running = Esa exportación ya está en marcha. Espera sus archivos.
refusal-exports-busy = Hay demasiadas exportaciones en espera. Inténtalo de nuevo en unos minutos.
refusal-no-own-puzzle = No tienes errores pendientes de resolver. Pulsa **Revisar** en una partida tuya y sus errores se convertirán en problemas.
refusal-nothing-to-try = Ahí no hay ninguna jugada que encontrar.
refusal-unknown-study-link = Ese enlace no lleva a ninguna lección ni problema. Puede que esté incompleto.
refusal-puzzle-gone = Ese problema ya terminó. Pide otro con `/reversi puzzle`.
refusal-square-taken = Esa jugada es ilegal: { $square } está ocupada.
refusal-no-flips = Esa jugada es ilegal: { $square } no voltea ninguna ficha.
refusal-too-many-games =
    { $games ->
        [one] Tienes { $games } partida en curso, que es el máximo. Termínala o usa `/reversi resign`.
       *[other] Tienes { $games } partidas en curso, que es el máximo. Termina una o usa `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] Esa persona tiene { $games } partida en curso. Inténtalo cuando la termine.
       *[other] Esa persona tiene { $games } partidas en curso. Inténtalo cuando termine una.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Demasiados códigos incorrectos. Inténtalo de nuevo en { $minutes } minuto.
       *[other] Demasiados códigos incorrectos. Inténtalo de nuevo en { $minutes } minutos.
    }
refusal-channel-closed = En este servidor solo se pueden empezar partidas en ciertos canales.
refusal-open-channels = En este servidor las partidas se empiezan en { $channels }.
refusal-self-challenge = No puedes ser tu propio rival. Elige a otro miembro o juega contra mí con `/reversi play`.
refusal-finished-opening = Ese `opening` es una partida terminada. Deja alguna jugada por hacer.
refusal-unknown-review = No encuentro esa revisión. Repítela con `/reversi review`.
refusal-not-a-manager = Para eso hace falta el permiso Gestionar servidor.
refusal-too-many-channels =
    { $channels ->
        [one] La lista admite { $channels } canal como máximo. Quita uno primero.
       *[other] La lista admite { $channels } canales como máximo. Quita uno primero.
    }
refusal-too-fast = Vas un poco rápido para mí. Espera unos segundos; tus jugadas siguen funcionando.
refusal-dead-link = Ese enlace ya se usó o expiró. Pulsa **Abrir tablero** en Discord para obtener otro.
refusal-session-ended = Tu sesión terminó. Pulsa **Abrir tablero** en Discord para volver.
refusal-unknown-watch-link = Ese enlace no lleva a ninguna partida. Revisa que esté completo; también puede que la partida se haya borrado.
refusal-other-channel = Esa partida no es tuya ni de este canal.
refusal-private-game = Una partida privada no tiene enlace para espectadores.
refusal-not-present = Esa persona aún está entrando en la Actividad. Inténtalo de nuevo en un momento.
refusal-no-tournament-rematch = Las partidas de torneo no tienen revancha. Empieza una por tu cuenta con `/reversi challenge`.
refusal-too-many-bands = Un servidor admite { $bands } tramos de rating como máximo. Quita uno primero.

refusal-unknown-tournament = No encuentro ese torneo. `/reversi tournaments` muestra los de este servidor.
refusal-not-an-organiser = Eso es para la organización: hace falta el permiso Gestionar eventos.
refusal-too-many-tournaments = Este servidor tiene { $most } torneos próximos o en curso, que es el máximo. Espera a que termine uno o usa `/reversi-tournament cancel`.
refusal-tournament-name = Un torneo necesita un `name` de 1 a { $most } caracteres.
refusal-rounds-without-swiss = Solo un suizo admite `rounds`. En los demás formatos, depende de los jugadores o del tiempo.
refusal-minutes-without-arena = Solo una arena admite `minutes`. Omítelo o elige `format: Arena`.
refusal-pause-without-rounds = En una arena o una liga no hay rondas que separar con `pause`. Omítelo.
refusal-slow-arena = Una arena necesita un `clock` de menos de un día por jugada.
refusal-repeat-without-start = Para usar `repeat` hace falta una hora en `starts`, como `Friday 19:30 Europe/Paris`.
refusal-roles-off = Los roles están desactivados en este servidor. Quien lo administra puede activarlos con `/reversi-admin roles enabled: True`.
refusal-already-in = Ya estás en el torneo.
refusal-not-in = No juegas en este torneo.
refusal-not-an-entrant = Esa persona no está en ese torneo.
refusal-removed = La organización te excluyó de este torneo.
refusal-knocked-out = Te eliminaron de este torneo.
refusal-tournament-full = Este torneo está completo: admite { $most } jugadores.
refusal-entry-closed = Ya es tarde para unirse a este torneo. `/reversi tournaments` muestra los próximos.
refusal-too-few-players =
    { $joined ->
        [0] Hacen falta dos jugadores para empezar, y aún no se unió nadie.
       *[other] Hacen falta dos jugadores para empezar, y solo se unió { $joined }.
    }
refusal-already-begun = Ya empezó.
refusal-tournament-over = Ese torneo ya terminó. `/reversi tournaments` muestra los próximos.
refusal-no-result-yet = Esa partida aún no tiene un resultado que corregir.
refusal-too-late-to-correct = Ese torneo terminó hace más de un día, así que sus resultados son definitivos.
refusal-bracket-moved-on = La siguiente ronda ya está emparejada, así que no se puede cambiar quién ganó ese cruce. El marcador sí.
refusal-needs-winner = Eso dejaría el cruce sin ganador, y ya es tarde para repetir la partida.
refusal-no-repeat = Ese torneo no se repite.
refusal-not-finished = Ese torneo no tiene clasificación final.
