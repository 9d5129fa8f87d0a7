leaderboard-description = The best players
leaderboard-board = By rating, by wins at a level, or by the highest Adaptive step beaten
leaderboard-scope = This server or everywhere (default: this server)
leaderboard-of-ratings = Rating
scope-server = Server
scope-global = Global
scope-this-season = This season
scope-season = Season { $number }

ratings-in-server = Ratings · this server
ratings-in-season = Ratings · season { $number }
ratings-everywhere = Ratings · all servers
wins-in-server = Wins against { $level } · this server
wins-in-season = Wins against { $level } · season { $number }
wins-everywhere = Wins against { $level } · all servers
steps-in-server = Highest Adaptive step beaten · this server
steps-in-season = Highest Adaptive step beaten · season { $number }
steps-everywhere = Highest Adaptive step beaten · all servers
leaderboard-step = step **{ $step }**
leaderboard-no-step = no step yet
leaderboard-rating =
    { $games ->
        [one] **{ $rating }** · { $games } game
       *[other] **{ $rating }** · { $games } games
    }
leaderboard-tally = **{ $won }** won, { $lost } lost, { $drawn } drawn
leaderboard-own-rank = { $name }, you are **#{ $rank }** of { $size }: { $score }
leaderboard-not-listed = { $name }, you are not on this board.
leaderboard-empty-season = Nobody was ranked here in that season.
leaderboard-no-ratings = Nobody is here yet. Be the first, with `/reversi challenge`.
leaderboard-no-wins = Nobody is here yet. Be the first, with `/reversi play`.
leaderboard-footer = Page { $page } of { $pages }
leaderboard-ratings-footer = { leaderboard-footer } · Rated games only · ? marks a provisional rating, listed after the settled ones

button-all-servers = All servers
button-this-server = This server
menu-leaderboard = Leaderboard
menu-season = Season
