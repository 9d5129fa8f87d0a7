settings-description = Pings, board theme, language and privacy
settings-intro = **Your settings** are saved as you choose them.
    -# A board that two members share has dark's theme, or high contrast if either has chosen it.
settings-sample-caption = Sample board
settings-sample-opponent = Opponent
menu-setting = Choose…
setting-pings-servers = Pings: on, but not in bot DM games
setting-pings-everywhere = Pings: on, also in bot DM games
setting-pings-off = Pings: off
setting-classic = Board: Classic
setting-ocean = Board: Ocean
setting-walnut = Board: Walnut
setting-contrast = Board: High contrast
setting-listed = Global leaderboards: list me
setting-unlisted = Global leaderboards: leave me off
setting-named = Other servers: show my name
setting-anonymous = Other servers: hide my name
# $language is a language's name, or the next message.
button-language = Language: { $language }
setting-language-discord = As in Discord
settings-language = **Your language** is for my private replies and your own boards.
    -# What a channel shares is in the server's language, or else in that of whoever started it.
button-end-sessions = End my web board sessions
settings-sessions-ended = You are signed out of the web board everywhere, and your unused links no longer work.
