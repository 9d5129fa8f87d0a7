### The web board. The page fills in the variables itself, so no message here may select on one.

page-title = Reversi
page-title-with = { $state } · { page-title }
page-lobby = All games
page-sound = Sound
page-sound-on = Sound is on.
page-sound-off = Sound is off.
page-accept = { button-accept }
page-see-terms = See terms
page-decline = { button-decline }
page-cancel = { button-cancel }
page-close = Close
page-dark = { colour-dark }
page-light = { colour-light }

## Getting in, and staying connected.

page-connecting = Connecting…
page-needs-script = The board needs JavaScript. You can still play in Discord.
page-reconnecting = Connection lost. Reconnecting…
page-unreachable = The bot can't be reached. Still trying…
page-not-connected = That needs a connection. Try again once it is back.
page-welcome = Your board is one tap away
page-how-to-get-in = Press **Open board** on any Reversi board in Discord, and follow the link. `/reversi play` starts a game.
page-denied = This board can't be opened
page-signed-out = You are signed out
page-activity-failed = Discord did not sign you in
page-activity-advice = Try again, or press **Open board** in chat for a link that works in any browser.
page-try-again = Try again

## The lobby.

page-own-games = Your games
page-live-games = Live in this channel
page-no-live-games = Nobody else is playing here just now.
page-finished-games = Finished games
page-invitations = Invitations
page-people = People here
page-challenge = Challenge
page-versus = { $dark } v { $light }
page-against = v { $name }
page-level = Level
page-more-options = Colour, clock and privacy
page-your-colour = Your colour
page-colour-alternate = { colour-alternate }
page-colour-random = { colour-random }
page-clock = Clock
page-usual-clock = The usual
page-private = { place-private }
page-play-ai = Play the AI
page-quick-match = Quick match
page-quick-match-text = { match-description }.
page-signed-in = Signed in as { $name }
page-sign-out = Sign out

## Invitations.

page-challenges-you = { $name } challenges you
page-wants-a-game = { $name } wants a game
page-awaiting-answer = Waiting for an answer to your challenge…
page-awaiting-friend = Waiting for your friend to join…
page-finding-opponent = Finding you an opponent…
page-ai-steps-in = If nobody comes, the AI will play in { $time }
page-open-for = Open for another { $time }
page-keep-waiting = { button-keep-waiting }
page-invitation-accepted = The game is starting…
page-invitation-declined = The challenge was declined
page-invitation-cancelled = The invitation was cancelled
page-invitation-expired = The invitation has expired
page-view = View

## The board, as a screen reader hears it.

page-game = Game
page-board = Reversi board
page-square-empty = empty
page-square-legal = legal move
page-square-last = last move
page-square-hint = hint
page-square-best = best move
page-square-played = played
page-square-reply = the reply that punishes the move played
page-square-score = scores { $score }
page-list-separator = { list-separator }
page-keys = `←` `↑` `↓` `→` choose a square · `Enter` plays · `[` `]` step through the moves · `N` new game · `M` sound
page-keys-tournament = `←` `↑` `↓` `→` choose a square · `Enter` plays · `[` `]` step through the moves · `M` sound
page-keys-studying = `←` `↑` `↓` `→` choose a square · `Enter` plays · `M` sound
page-keys-analysing = `[` `]` step · `↑` `↓` choose a square · `Enter` plays · `B` best move · `G` back to the game · `Delete` a move · `M` sound
page-keys-watching = `[` `]` step through the moves · `M` sound
page-score = { colour-dark } { $dark }, { colour-light } { $light }.

## The players' cards.

page-card = { $colour }: { $name }
page-to-move = { caption-to-move }
page-your-move = Your move
page-their-move = Their move
page-thinking = { caption-thinking }
page-caption-played = { caption-played }
page-passed = { caption-passed }
page-moves-second = { caption-moves-second }
page-winner = { caption-winner }
page-lost = { caption-lost }
page-resigned = { caption-resigned }
page-out-of-time = { caption-out-of-time }
page-drawn = { caption-draw }
page-aborted = { caption-aborted }
page-no-show = { caption-no-show }
page-called-off = Called off
page-days-and-hours = { $days }d { $hours }h
page-low-time = Your time is running out.
page-watching = Watching
page-tally = At { $level }: { tally }
page-own-head-to-head = Head to head: { tally }
page-head-to-head = Head to head: { $dark } { $won }, { $light } { $lost }, drawn { $drawn }

## What is happening.

page-played = { board-played }
page-played-and-pass = { board-played-and-pass }
page-you-passed = You had no move and **passed**.
page-you-pass = You have no move, and pass
page-passes = { $colour } has no move, and passes
page-you-are = You are { $colour }.
page-first-turn = **Your move.** Play on a ringed square.
page-first-turn-or-forfeit = **Your move.** A missed first move forfeits.
page-ai-seated = Nobody else is waiting, so the AI plays.
page-your-turn = **Your move.**
page-turn = { $name } to move
page-is-thinking = { board-thinking }
page-undone = { undo-done }
page-not-legal = You can't play { $square }.
page-you-won = You won!
page-colour-won = { $colour } wins
page-game-over = Game over
page-result-won = 🏆 { $winner } wins { result-discs }.
page-result-resigned = { result-resigned }
page-result-on-time = { result-on-time }
page-result-draw = 🤝 A draw, { result-discs }.
page-result-draw-agreed = { result-draw-agreed }
page-result-aborted = { result-aborted }
page-result-aborted-on-time = Aborted: a first move was not made on time. It counts nowhere.
page-result-no-show = 🏆 { $winner } wins by forfeit: { $loser } made no first move.
page-result-called-off = { result-called-off }
page-offer-draw = { offer-draw }
page-offer-draw-own = You have offered a draw.
page-offer-draw-declined = { offer-draw-declined }
page-offer-rematch = { $name } offers a rematch.
page-offer-rematch-stakes = { $name } offers a rematch. { $stakes }.
page-offer-rematch-own = You have offered a rematch.
page-offer-rematch-lapsed = { offer-rematch-lapsed }
page-to-rematch = Go to the rematch

## The controls, and what they ask first.

page-resign = { button-resign }
page-draw = { button-draw }
page-hint = { button-hint }
page-undo = { button-undo }
page-rematch = { button-rematch }
page-new-game = { button-new-game }
page-review = { button-review }
page-share = { button-share }
page-resign-question = Resign your game against { $name }?
page-resign-early = It has hardly begun, so it won't count.
page-resign-score = It counts as a loss, 0–64.
page-hint-question = Take a hint?
page-undo-question = Take back your last move?
page-new-game-question = Resign, and start a new game?
page-new-level-question = Resign, and start a new game at { $level }?
page-leave-question = Leave this game to start another?
page-leave-cost = It goes on, and so does your clock.

## Tournaments.

page-tournaments = { tournaments-title }
page-entered = You are in
page-standings = { button-standings }
page-rank = Rank
page-player = Player
page-points = Points
page-quotient = Quotient
page-nobody = { card-nobody }
page-corrected = ✏️ corrected
page-game-waits = You play { $name } now
page-go-to-game = Go to it
page-game-begun = { $place }: you play { $name }.
page-next-game = Next game
page-opponents-to-move = Waiting for your opponents to move.

## The moves, and the review.

page-moves = Moves
page-move = Move { $number }: { $colour } { $square }
page-pass = pass
page-rules = Trap a line of discs between two of yours to flip it. Whoever ends with more discs wins.
page-first = { button-first }
page-previous = { button-previous }
page-next = { button-next }
page-last = { button-last }
page-at-start = The starting position.
page-at-move = Move { $number } of { $total }: { $comment }
page-back-to-game = Back to the game
page-reviewing = Reviewing…
page-next-mistake = { button-next-mistake }
page-summary = { button-summary }
page-mistakes-of = See { $name }'s mistakes
page-next-other-mistake = Their next mistake
page-play-punishment = Show why
page-leave-punishment = Go back
page-punishment = What best play makes of it:
page-graph = The lead in discs, move by move
page-lead-exact = { $colour } leads by { $discs }
page-lead-estimated = { $colour } leads by about { $discs }
page-lead-none = Even
page-scores-exact = Each number is { $colour }'s exact final lead.
page-scores-estimated = Each number is { $colour }'s likely final lead.
page-scores-book = Each number is { $colour }'s lead by the opening book.
page-scores-colours = Gold square: best. White square: played.
page-scores-played = White square: played.
page-scores-played-and-reply = White: played. Red: reply.
page-scores-colours-and-reply = Gold: best. White: played. Red: reply.

## Studying.

page-study = Learn and practise
page-learn = Learn
page-daily-puzzle = Daily puzzle
page-own-progress = Progress
page-lessons = Lessons
page-lesson-done = done
page-back-to-review = Back to the review

## The analysis board.

page-analyse = Analyse
page-analysis = Analysis
page-analysis-failed = The analysis board could not be fetched. Please reload the page.
page-analysis-advice = Play for either side. Each number is the mover's final lead in discs; gold is best.
page-best = Best
page-best-line = The best line
page-before-moves = Start
page-move-of = Move { $number } of { $total }
page-back-to-main-line = Back to the main line
page-variation = Variation
page-delete = Delete
page-delete-move = Delete from this move on
page-delete-variation = Delete the variation { $number }. { $square }
page-delete-question = Delete these { $moves } moves?
page-solve = Solve
page-solve-budget = up to { $seconds } s
page-solving = Solving…
page-solve-progress = Solving: { $solved } of { $moves } moves, { $seconds } s
page-solved = solved
page-stop = Stop
page-play-on = Play on
page-post-here = { button-post-here }
page-posted = Posted in the channel.
page-copy-line = The moves to this position
page-copy-main-line = The whole main line
page-copy-board = The board string

## Setting a position up, and opening one.

page-set-up = Set up
page-set-up-title = Set up a position
page-place = Place
page-empty = Empty
page-side-to-move = To move
page-clear = Clear
page-starting-position = Starting position
page-open = Open
page-open-title = Open a game or a position
page-open-label = Moves, a board string, a saved game, or an opening's name
page-choose-file = Choose a file
page-reading = Reading…
page-too-large = That is over { $megabytes } MB, which is the most that can be read.
page-import-failed = That could not be sent. Please try again.
page-pick-label = Which game? Choose one, or type its number or a player's name
page-all-games = { $total } games.
page-some-games = The first { $shown } of { $total } games.
page-game-number = Game { $number }

## Sharing.

page-share-moves = The moves, for any Othello program
page-watch-link = A link for anyone to watch this game
page-copy = Copy
page-copied = Copied.
page-copy-refused = It is selected, for you to copy.
page-post = { button-post }
page-save-gif = Save as a GIF
page-gif-working = Drawing the GIF…
page-gif-saved = The GIF is ready.
page-gif-failed = The GIF could not be fetched. Please try again.
