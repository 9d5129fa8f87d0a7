reversi-description = Juega Reversi (Othello)
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-first = Inicio
button-previous = Anterior
button-next = Siguiente
button-last = Final
paging-number = Página { $page } de { $pages }
dismissed = No se cambió nada.

# Plural, and capitalised wherever they name a side; sentences supply the article "las".
colour-dark = Negras
colour-light = Blancas
colour-alternate = Alternar
colour-random = Al azar

level-easy = Fácil
level-medium = Normal
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-adaptive = Adaptativo
level-easy-summary = Para empezar: calcula una sola jugada y a menudo juega al azar
level-medium-summary = Juega por afición: calcula tres jugadas y le gustan las esquinas y los bordes
level-hard-summary = Juega bien: conserva sus opciones y no falla en las últimas 8 jugadas
level-expert-summary = Mucho más fuerte que Difícil: evalúa como Maestro y no falla en las últimas 12 jugadas
level-master-summary = Toda su fuerza, a un segundo por jugada; no suele fallar en las últimas 20 jugadas
level-adaptive-summary = Busca tu nivel entre 20 escalones: sube cuando ganas y baja cuando pierdes
step-of-steps = escalón { $step } de { $steps }

name-ai = IA { $level }
name-adaptive = IA escalón { $step }
name-anonymous = Anónimo
name-former = exparticipante
name-undrawable = Participante

stakes-rated = Puntuable
stakes-friendly = Amistosa
stakes-capped =
    { $games ->
        [one] Amistosa, tras { $games } partida puntuable entre ambos en un día
       *[other] Amistosa, tras { $games } partidas puntuables entre ambos en un día
    }
tally =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }

clock-per-move = { $time } por jugada
clock-per-game = { $time } por bando para la partida
clock-with-increment = { $minutes }+{ $increment } ({ $time } por bando, más { $increment } s por jugada)
time-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
time-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

format-swiss = Suizo
format-round-robin = Todos contra todos
format-league = Liga
format-knockout = Eliminatoria
format-arena = Arena
