settings-description = Pings, board theme and privacy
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
