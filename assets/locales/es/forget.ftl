forget-description = Borra todo lo que el bot sabe de ti
forget-question =
    ¿Borro todo lo que sé de ti? Abandonarás tus partidas en curso y se eliminarán tu nombre, estadísticas, ratings, ajustes, lecciones, escalón del nivel Adaptativo, precisión, problemas y partidas contra la IA. Tus rivales conservan sus resultados, contra «exparticipante». **No se puede deshacer.**
    Los mensajes ya publicados se quedan en Discord; quitaré tu nombre de los tableros e hilos del último día. Si la administración de un servidor te quitó de sus rankings, eso se mantiene, igual que el límite de partidas puntuables de hoy.
button-forget = Borrar mis datos
forget-unfinished = No pude terminar de borrar tus datos. Pulsa el botón de nuevo.
forget-done = Listo: abandonaste tus partidas y tus datos están borrados.
