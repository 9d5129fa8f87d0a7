reversi-description = Gioca a Reversi (Othello)
button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-first = Inizio
button-previous = Indietro
button-next = Avanti
button-last = Fine
paging-number = Pagina { $page } di { $pages }
dismissed = Non è cambiato nulla.

# Sentences supply the article: il Nero, al Bianco.
colour-dark = Nero
colour-light = Bianco
colour-alternate = Alternato
colour-random = Casuale

level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-expert = Esperto
level-master = Maestro
level-adaptive = Adattivo
level-easy-summary = Per le prime partite: guarda avanti di una mossa e spesso gioca a caso
level-medium-summary = Un giocatore occasionale: guarda avanti di tre mosse e ama angoli e bordi
level-hard-summary = Un buon giocatore: si tiene aperte più strade ed è perfetto nelle ultime 8 mosse
level-expert-summary = Molto più forte di Difficile: valuta come Maestro ed è perfetto nelle ultime 12 mosse
level-master-summary = Forza massima, un secondo a mossa; di solito è perfetto nelle ultime 20 mosse
level-adaptive-summary = Trova la tua forza: ha 20 gradi, sale quando vinci e scende quando perdi
step-of-steps = grado { $step } di { $steps }

name-ai = IA { $level }
name-adaptive = IA grado { $step }
name-anonymous = Anonimo
name-former = un ex giocatore
name-undrawable = Giocatore

# Not "Classificata": it has to suit a game (feminine) and a tournament (masculine).
stakes-rated = Ufficiale
stakes-friendly = Amichevole
stakes-capped =
    { $games ->
        [one] Amichevole, dopo { $games } partita ufficiale in un giorno tra gli stessi avversari
       *[other] Amichevole, dopo { $games } partite ufficiali in un giorno tra gli stessi avversari
    }
tally = vinte { $won }, perse { $lost }, patte { $drawn }

clock-per-move = { $time } a mossa
clock-per-game = { $time } a testa per la partita
clock-with-increment = { $minutes }+{ $increment } ({ $time } a testa, più { $increment } s a mossa)
time-seconds =
    { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
time-hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
time-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }

format-swiss = Svizzero
format-round-robin = Girone all'italiana
format-league = Campionato
format-knockout = Eliminazione diretta
format-arena = Arena
