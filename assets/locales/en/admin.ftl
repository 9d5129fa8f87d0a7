admin-description = Manage Reversi in this server

admin-settings-description = Show or change this server's settings
admin-clock = The default clock
admin-pings = Whether the bot pings players here
admin-cross-server = Whether members here may play those in other servers
admin-language = The language of what a channel shares, such as challenges and tournaments
admin-language-of-starter = That of whoever starts it
admin-channels-description = Choose where games may start
admin-add = Put a channel on the list
admin-remove = Take a channel off the list
admin-clear = Empty the list, so that games may start anywhere
admin-settings = **Reversi in this server**
    Games start in: { $channels }
    Language: { $language }
    Default clock: { $clock }
    Pings: { $pings }
    Play across servers: { $across }
    Announcements: { $announcements }
    Roles: { $roles }
admin-any-channel = any channel
admin-on = on
admin-off = off

admin-unlist-description = Take a member off this server's leaderboards
admin-relist-description = Put a member back on this server's leaderboards
admin-player = Whom
admin-unlisted = { $member } is off this server's leaderboards. `/reversi-admin relist` undoes it.
admin-relisted = { $member } is on this server's leaderboards.

admin-season-description = Start a new season, keeping the old standings
admin-season-question = End season { $number }? This server's ratings and leaderboards start afresh, and the old standings stay in `/reversi leaderboard`. Global records don't change.
button-new-season = Start a new season
admin-season-ended = Season { $number } has ended. Its standings are in `/reversi leaderboard`.

admin-export-description = Download this server's games as PGN
export-empty = There is no finished game to export yet.
export-file =
    { $count ->
        [one] { $count } game, oldest first.
       *[other] { $count } games, oldest first.
    }
export-alt = Games in PGN
# The tag Event of each game in the file.
export-event = Reversi on Discord
