help-description = Cómo jugar, reglas y consejos
menu-help = Más ayuda…
help-contact = **Quién mantiene este bot**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = Cómo jugar
help-playing =
    Encierra una línea de fichas rivales entre dos de las tuyas y se voltearán a tu color. Gana quien tenga más fichas al final. `/reversi learn` te lo enseña sobre el tablero, en lecciones cortas.

    { "" }**Empieza una partida**
    `/reversi play` contra la IA
    `/reversi challenge` contra un miembro de aquí
    `/reversi match` contra cualquiera, esté donde esté
    `/reversi room` y `/reversi join` contra alguien que conozcas en otro lugar

    { "" }**Juega**
    Cada casilla donde puedes jugar está marcada con un círculo y su nombre. Pulsa el botón con ese nombre o escribe `/reversi move`. El reloj habitual es de { $clock }; si se te acaba el tiempo, pierdes.

    El resto está en el menú: reglas, tablero, entrenamiento, resultados, torneos, cómo llevar un club y tus datos. Guardo tu nombre, tus partidas y tus ajustes hasta que uses `/reversi forget`.

help-rules-title = Las reglas
help-rules-picture = Las Negras jugaron f5. La ficha blanca de e5 quedó encerrada contra d5 y se volteó. Ahora las Blancas pueden jugar en cualquier casilla marcada.
help-rules =
    1. El tablero tiene 8×8 casillas y empieza con cuatro fichas en el centro. Las Negras juegan primero.
    2. Pon una ficha en una casilla vacía de modo que entre ella y otra tuya quede una línea recta y continua de fichas rivales. La línea puede ser horizontal, vertical o diagonal.
    3. Todas las fichas así encerradas se voltean, en las ocho direcciones a la vez. Las fichas volteadas no voltean otras en cadena.
    4. Cada jugada debe voltear al menos una ficha. Si no tienes ninguna jugada así, pasas; yo lo hago por ti. No puedes pasar a voluntad.
    5. La partida termina cuando ningún bando puede jugar, normalmente con el tablero lleno. Gana quien tenga más fichas; con las mismas, hay empate.

    Si al final quedan casillas vacías, en el resultado de torneo se suman a quien gana.

    { "" }**De dónde viene**
    El Reversi apareció en Inglaterra en la década de 1880; tanto Lewis Waterman como John Mollett decían haberlo inventado. Goro Hasegawa le dio su actual posición inicial fija en Japón, donde salió a la venta como Othello en 1973.

help-board-title = El tablero
help-board =
    { "" }**Lee el tablero**
    Un punto dorado señala la última jugada de cada bando, y un contorno dorado, la más reciente. Un rombo señala las fichas recién volteadas.

    { "" }**¿Puedo jugar tocando el tablero?**
    Sí, si tiene el botón **Abrir tablero**. Te lleva a la misma partida en una página en vivo, y puedes volver al chat en cualquier jugada.

    { "" }**¿Dónde está mi tablero?**
    `/reversi board` lo publica de nuevo. En un canal muy activo, empieza con `where: Hilo`, o con `where: En privado` contra la IA.

help-levels-title = Los niveles de la IA
help-levels =
    { $levels }

    El nivel Adaptativo salta varios escalones al principio, y luego va de uno en uno. Una partida amistosa o una victoria con ayuda no cambian el escalón.

    Todos los niveles varían sus jugadas, así que una línea ganadora no te servirá dos veces. `/reversi play` recuerda tu último nivel, y puedes cambiarlo en el menú que hay bajo una partida nueva o terminada.

    Si quieres una posición que nadie sepa de memoria, elige `opening: Equilibrada`: ocho jugadas al azar que dejan la partida igualada. O escribe el nombre de una apertura, como `Tiger`, para practicarla.

help-coach-title = Entrenamiento
help-coach =
    { "" }**¿Puedo traer una partida de otro sitio?**
    Sí: pégala en `/reversi review` o `/reversi analyse`, o adjúntala en `file`.

    { "" }**¿Pista y Deshacer tienen algún precio?**
    Si usas cualquiera de los dos, la partida es con ayuda: la victoria no va a tus estadísticas, pero la derrota sí.

help-records-title = Resultados y rating
help-records =
    { "" }**¿Por qué mi rating lleva un signo de interrogación?**
    Es provisional durante tus primeras doce partidas contra miembros, más o menos. Las partidas contra la IA se cuentan por nivel y nunca cambian el rating. Una partida entre servidores solo cambia tu rating global.

    { "" }**¿Por qué no contó una partida?**
    Si termina antes de que ambos hayan jugado, se anula. Una amistosa no cambia el rating y, contra la IA, no cuenta para nada. Son amistosas las que parten de un `opening` escrito por ti, y las que siguen a diez puntuables entre las mismas dos personas en un día.

    { "" }**¿Puedo guardar una partida?**
    { "" }**Compartir** te da sus jugadas y un GIF, y **Exportar**, en `/reversi history`, todas tus partidas en PGN.

help-tournaments-title = Torneos
help-tournaments =
    `/reversi tournaments` muestra los de este servidor. Pulsa **Unirme** en la tarjeta de uno y te avisaré en cada uno de tus tableros. **Mi partida** también te lleva allí.

    Tienes dos minutos para tu primera jugada, o un día si el reloj es de días. Si no la haces, pierdes por incomparecencia y quedas fuera del torneo; puedes volver con **Unirme**. La incomparecencia, el abandono y la derrota por tiempo cuentan como 0–64.

    { "" }**Suizo.** En cada ronda te toca alguien nuevo con puntos parecidos a los tuyos. Desempata el coeficiente Brightwell: tus fichas, más una bonificación por los puntos de tus rivales.
    { "" }**Todos contra todos.** Juegas con cada participante. Con un reloj de días es una liga, con todas las partidas abiertas a la vez.
    { "" }**Eliminatoria.** Si pierdes, quedas fuera. Tras un empate se repite la partida una vez; si persiste, pasa el mejor cabeza de serie.
    { "" }**Arena.** Tienes nuevo rival en cuanto quedas libre. La victoria vale 2 puntos y el empate 1; el doble tras dos victorias seguidas.

    Cualquiera que pueda gestionar eventos puede crear torneos: `/reversi-tournament create` solo necesita un nombre.

help-club-title = Llevar un club

help-strategy-title = Consejos de estrategia
help-strategy =
    { "" }**Toma las esquinas.** Una esquina nunca se puede voltear, y afianza los bordes que salen de ella.

    { "" }**Aléjate de las esquinas vacías.** Las casillas que las tocan, sobre todo b2, g2, b7 y g7, suelen regalárselas a tu rival.

    { "" }**Voltea pocas fichas al principio.** El marcador importa poco hasta las últimas jugadas. Tener menos fichas suele dar más opciones.

    { "" }**Quédate en el centro.** Las fichas que tocan casillas vacías le dan jugadas a tu rival. Déjale solo las malas.

    { "" }**Haz la última jugada de cada región.** Cerca del final, juega en las regiones con un número impar de casillas vacías.

    Puedes practicar todo esto con `/reversi learn`.

help-questions-title = Preguntas frecuentes
help-questions =
    { "" }**¿Esto es Othello?**
    Sí: el tablero, la posición inicial y las reglas son los de los torneos de Othello. Reversi es el nombre más antiguo del juego, y Othello es una marca registrada cuyos titulares no tienen relación con este bot.

    { "" }**¿Por qué se saltó mi turno?**
    No tenías ninguna jugada que volteara una ficha, así que pasaste.

    { "" }**¿Puedo tener más tiempo?**
    Elige un `clock`, de hasta 3 días por jugada. En las partidas lentas contra miembros te aviso cuando te toca.

    { "" }**¿Por qué no me llegó el aviso en un MD?**
    En tu MD conmigo no hay avisos hasta que los permitas en `/reversi settings`. En un MD con otra persona, Discord solo me deja avisar durante unos quince minutos desde la última pulsación.

    { "" }**¿Puedo jugar en otro idioma?**
    Uso tu idioma de Discord o el que elijas en `/reversi settings`. Quien administra el servidor puede fijar uno para lo que se comparte en los canales, en `/reversi-admin settings`.

    { "" }**¿Y si el bot se reinicia?**
    Tu partida y sus botones siguen funcionando, y recuperas el tiempo perdido.

    { "" }**¿Puedo jugar varias partidas a la vez?**
    Hasta { $games }.

help-privacy-title = Tus datos
help-privacy =
    { "" }**Qué guardo**
    Tu ID y tu nombre de Discord, tus partidas (con su servidor, fecha y hora), tus estadísticas, tus resultados en torneos, tu idioma y tus ajustes. Para entrenarte guardo también las lecciones que completaste, tu escalón del nivel Adaptativo, tus problemas, la precisión y los errores de tus últimas 50 partidas revisadas, de donde salen tus propios problemas, y los nombres de los jugadores de las últimas 200 partidas que me enviaste. Si abres el tablero web, guardo esa sesión y su canal durante un día desde su último uso. No puedo leer tus mensajes.

    { "" }**Quién lo ve**
    Tus rivales ven tu nombre, también en otros servidores, igual que cualquiera que abra un ranking global. Con `/reversi settings` puedes ocultarlo y salir de esos rankings. `/reversi stats` muestra a cualquiera tus estadísticas, tu progreso y tus aperturas más jugadas. Los miembros de un servidor pueden consultar las partidas públicas jugadas allí, y quienes lo administran pueden exportarlas. Tu nombre aparece en sus torneos y puede aparecer en sus anuncios. El enlace para ver una partida pública se la muestra a cualquiera que lo tenga, con tu nombre si no lo ocultas.

    { "" }**Hasta cuándo**
    Hasta que uses `/reversi forget`, que lo borra al instante. Tus rivales conservan sus resultados, contra «exparticipante», y los mensajes ya publicados se quedan en Discord. Para que borrar tus datos no sirva para saltarse las reglas, conservo tu ID donde la administración te haya quitado de los rankings y, durante un día, las horas de tus partidas puntuables, bajo un hash de los ID de ambos jugadores.
