button-open-board = Open board
button-open-activity = Open in Discord
button-play-in-browser = Play in your browser
button-watch-in-browser = Watch in your browser

open-board-ready = Your board is ready.
open-board-launched = If the Activity does not open, use your browser.
open-board-warning =
    { $minutes ->
        [one] **Don't share the button's link:** it signs in as you. It works once, within { $minutes } minute.
       *[other] **Don't share the button's link:** it signs in as you. It works once, within { $minutes } minutes.
    }
open-board-watch = Anyone may watch with this one, which is safe to share: <{ $link }>
open-board-off = The web board is turned off. The buttons under the board still work.
open-board-no-launch = The Activity can't be opened here. `/reversi play` starts a game in chat.
