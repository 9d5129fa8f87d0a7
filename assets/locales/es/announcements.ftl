announcements-description = Anuncia en un canal a ganadores y líderes, y el problema diario
announcements-channel = Dónde
announcements-off = True los desactiva
announcements-note = Una victoria solo se anuncia si todos los que pueden ver los anuncios pueden ver también el canal donde ocurrió.

announce-starting-soon =
    ⏰ **{ $name }** está por empezar: { $when }.
    { $mentions }
announce-season = 🏁 **Terminó la temporada { $number }** y empieza una nueva.
announce-by-rating = { $medal } **{ $name }**, con { $rating } de rating
announce-by-wins = Más victorias en nivel { $level }: **{ $name }**, con { $wins }
announce-leader = 👑 **{ $name }** tiene ahora el mejor rating de este servidor: { $rating }.
announce-master = 🎉 **{ $name }** venció al nivel Maestro por primera vez.
announce-puzzle = 🧩 **El problema de hoy.** Negras juegan y ganan.
announce-solvers =
    { $more ->
        [0] El de ayer fue resuelto por { $names }.
       *[other] El de ayer fue resuelto por { $names } y { $more } más.
    }
