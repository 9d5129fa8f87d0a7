leaderboard-description = Die Ranglisten
leaderboard-board = Nach Wertung, Siegen pro Stufe oder höchster besiegter Adaptiv-Stärke
leaderboard-scope = Dieser Server oder global (Standard: Server)
leaderboard-of-ratings = Wertung
scope-server = Server
scope-global = Global
scope-this-season = Diese Saison
scope-season = Saison { $number }

ratings-in-server = Wertungen · dieser Server
ratings-in-season = Wertungen · Saison { $number }
ratings-everywhere = Wertungen · alle Server
wins-in-server = Siege auf Stufe { $level } · dieser Server
wins-in-season = Siege auf Stufe { $level } · Saison { $number }
wins-everywhere = Siege auf Stufe { $level } · alle Server
steps-in-server = Höchste besiegte Adaptiv-Stärke · dieser Server
steps-in-season = Höchste besiegte Adaptiv-Stärke · Saison { $number }
steps-everywhere = Höchste besiegte Adaptiv-Stärke · alle Server
leaderboard-step = Stärke **{ $step }**
leaderboard-no-step = noch keine besiegt
leaderboard-rating =
    { $games ->
        [one] **{ $rating }** · { $games } Partie
       *[other] **{ $rating }** · { $games } Partien
    }
leaderboard-tally = **{ $won }** gewonnen, { $lost } verloren, { $drawn } remis
leaderboard-own-rank = { $name }, du bist auf **Platz { $rank }** von { $size }: { $score }
leaderboard-not-listed = { $name }, du stehst nicht in dieser Rangliste.
leaderboard-empty-season = In dieser Saison war hier niemand platziert.
leaderboard-no-ratings = Hier steht noch niemand. Mach den Anfang mit `/reversi challenge`.
leaderboard-no-wins = Hier steht noch niemand. Mach den Anfang mit `/reversi play`.
leaderboard-footer = Seite { $page } von { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Nur gewertete Partien · Vorläufige Wertungen (?) stehen hinter den festen

button-all-servers = Alle Server
button-this-server = Dieser Server
menu-leaderboard = Rangliste
menu-season = Saison
