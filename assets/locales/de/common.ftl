reversi-description = Reversi (Othello) spielen
button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-first = Anfang
button-previous = Zurück
button-next = Weiter
button-last = Ende
paging-number = Seite { $page } von { $pages }
dismissed = Alles bleibt, wie es war.

colour-dark = Schwarz
colour-light = Weiß
colour-alternate = Im Wechsel
colour-random = Zufall

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-adaptive = Adaptiv
level-easy-summary = Für den Anfang: denkt einen Zug voraus und zieht oft zufällig
level-medium-summary = Freizeitniveau: denkt drei Züge voraus und mag Ecken und Ränder
level-hard-summary = Spielt gut: hält sich Züge offen und ist in den letzten 8 Zügen perfekt
level-expert-summary = Viel stärker als Schwer: bewertet wie Meister und ist in den letzten 12 Zügen perfekt
level-master-summary = Volle Kraft bei einer Sekunde pro Zug; in den letzten 20 Zügen meist perfekt
level-adaptive-summary = Passt sich dir in 20 Stärken an: steigt, wenn du gewinnst, und sinkt, wenn du verlierst
# A level is a "Stufe", so an Adaptive step is a "Stärke".
step-of-steps = Stärke { $step } von { $steps }

name-ai = KI { $level }
name-adaptive = KI Stärke { $step }
name-anonymous = Anonym
# Without an article or an adjective, it is right in every case.
name-former = Ex-Mitglied
name-undrawable = Mitglied

stakes-rated = Gewertet
stakes-friendly = Ungewertet
stakes-capped =
    { $games ->
        [one] Ungewertet, nach { $games } gewerteten Partie der beiden an einem Tag
       *[other] Ungewertet, nach { $games } gewerteten Partien der beiden an einem Tag
    }
tally = { $won } gewonnen, { $lost } verloren, { $drawn } remis

clock-per-move = { $time } pro Zug
clock-per-game = { $time } pro Seite
clock-with-increment = { $minutes }+{ $increment } (je { $time }, plus { $increment } s pro Zug)
time-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
time-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
time-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
time-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }

format-swiss = Schweizer System
format-round-robin = Jeder gegen jeden
format-league = Liga
format-knockout = K.-o.-System
format-arena = Arena
