announcements-description = Annuncia in un canale chi vince, chi è in testa e il problema del giorno
announcements-channel = Dove
announcements-off = True li disattiva
announcements-note = Una vittoria viene annunciata solo se tutti quelli che vedono gli annunci vedono anche il canale in cui è avvenuta.

announce-starting-soon =
    ⏰ **{ $name }** inizia alle { $when }.
    { $mentions }
announce-season = 🏁 **La stagione { $number } è finita**: ne comincia una nuova.
announce-by-rating = { $medal } **{ $name }**, rating { $rating }
announce-by-wins = Più vittorie al livello { $level }: **{ $name }**, con { $wins }
announce-leader = 👑 **{ $name }** ha ora il rating più alto del server: { $rating }.
announce-master = 🎉 **{ $name }** ha battuto il livello Maestro per la prima volta.
announce-puzzle = 🧩 **Problema del giorno.** Il Nero muove e vince.
announce-solvers =
    { $more ->
        [0] Quello di ieri è stato risolto da { $names }.
        [one] Quello di ieri è stato risolto da { $names } e da un'altra persona.
       *[other] Quello di ieri è stato risolto da { $names } e da altre { $more } persone.
    }
