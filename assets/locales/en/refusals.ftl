### Why a request changed nothing, and what to do instead.

refusal-unknown-game = I can't find that game. `/reversi play` starts a new one.
refusal-not-a-player = This is someone else's game. Start your own with `/reversi play` or `/reversi challenge`.
refusal-not-your-turn = It's not your turn yet. The board changes when your opponent moves.
refusal-outdated = The game has moved on. Look at the board and try again.
refusal-game-over = That game is over. `/reversi play` or `/reversi challenge` starts another.
refusal-too-late = Your time ran out before that move, so the game is over.
refusal-level-fixed = The level is fixed once you have moved. Finish or resign this game to change it.
refusal-own-invitation = That's your own invitation. Wait for an opponent, or press Cancel.
refusal-not-invited = That invitation is for someone else. `/reversi challenge` makes your own.
refusal-not-the-host = Only the member who made this invitation can cancel it.
refusal-invitation-expired = That invitation has expired. `/reversi challenge` makes a new one.
refusal-invitation-taken = That invitation has already been accepted. `/reversi challenge` makes a new one.
refusal-invitation-withdrawn = That invitation was called off. `/reversi challenge` makes a new one.
refusal-already-waiting = You are already waiting for a match. Cancel that search to start another.
refusal-wrong-code = No room has that code. Check it with your friend.
refusal-code-expired = That code has expired or was cancelled. `/reversi room` gives a new one.
refusal-code-used = That code has already been used. `/reversi room` gives a new one.
refusal-own-code = That's your own room. Give the code to a friend.
refusal-cross-server-off = This server has turned off play across servers. Have your opponent play from here, or play from your DM with me.
refusal-cross-server-off-for-opponent = Your opponent's server has turned off play across servers. Play from that server, or ask them to start somewhere else.
refusal-opponents-channel-closed = Games can no longer start in the channel where your opponent is waiting. Ask them to start in another.
refusal-nobody-to-ask = There is no member in the other seat to ask.
refusal-own-offer = Your offer stands. It's for your opponent to answer.
refusal-offer-lapsed = That offer has lapsed. You can make one of your own.
refusal-still-playing = That game is still going. Try again when it has ended.
refusal-rematch-too-late = That game ended too long ago for a rematch. Use `/reversi challenge` or `/reversi room`.
refusal-rematch-taken = The rematch has already begun. `/reversi board` shows it.
refusal-no-help-between-members = Hints and undoing are only for games against the AI.
refusal-nothing-to-undo = You have no move to take back yet.
refusal-live-position = That would show my view of a position in a game that is being played right now. Try again when it has ended.
refusal-todays-puzzle = That is today's puzzle, or too close to it. It can be analysed tomorrow; `/reversi puzzle` shows the solution once you have tried.
refusal-playing-counted-game = You are playing a game that counts, so the engine is off for you until it ends. `/reversi board` leads to it.
refusal-analysis-busy = Too many positions are being analysed right now. Try again in a moment.
refusal-analysis-spent = You have had your share of the engine's time for now. It comes back within a few minutes.
refusal-solve-running = I am still working on your last position. Stop that, or wait for it.
refusal-too-many-empties = I solve positions with up to { $empties } empty squares, and a move left to play.
refusal-solve-out-of-time = That position could not be solved in the time. Play a move or two, and solve from there.
refusal-solve-stopped = Stopped.
refusal-only-a-position = That is a position without moves, so there is nothing to review. `/reversi analyse` opens it.
refusal-import-running = I am still reading your last file. Try again in a moment.
refusal-imports-busy = Too many files are being read right now. Try again in a moment.
refusal-upload-failed = That file did not arrive whole within a minute, or is over 10 MB. Please send it again.
refusal-unknown-line = Those are not the moves of a game. Open a position, or begin from the start.
refusal-file-forgotten = I no longer have that file. Please send it again.
refusal-no-such-game =
    { $games ->
        [one] That holds one game, which does not have that number or player.
       *[other] None of those { $games } games has that number or player.
    }
refusal-review-running = Your last review is still running. Ask again when it has come.
refusal-reviews-busy = Too many reviews are waiting. Try again in a few minutes.
refusal-nothing-to-review = That game ended without a move on the board, so there is nothing to review.
refusal-puzzle-coming = Your puzzle is still being made. It will be here in a moment.
refusal-puzzles-busy = Too many puzzles are being made. Try again in a minute.
refusal-export-running = That export is already running. Wait for its files.
refusal-exports-busy = Too many exports are waiting. Try again in a few minutes.
refusal-no-own-puzzle = No mistake of yours is waiting to be solved. **Review** a game that you have played, and its mistakes become puzzles.
refusal-nothing-to-try = There is no move to find there.
refusal-unknown-study-link = That link leads to no lesson or puzzle. It may have been cut short.
refusal-puzzle-gone = That puzzle is over. `/reversi puzzle` gives you another.
refusal-square-taken = That move isn't legal: { $square } is taken.
refusal-no-flips = That move isn't legal: { $square } flips no disc.
refusal-too-many-games =
    { $games ->
        [one] You have { $games } game going, which is the most. Finish one, or `/reversi resign`.
       *[other] You have { $games } games going, which is the most. Finish one, or `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] They have { $games } game going. Try again when they have finished one.
       *[other] They have { $games } games going. Try again when they have finished one.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Too many wrong codes. Try again in { $minutes } minute.
       *[other] Too many wrong codes. Try again in { $minutes } minutes.
    }
refusal-channel-closed = In this server, games start only in certain channels.
refusal-open-channels = In this server, games start in { $channels }.
refusal-self-challenge = You can't challenge yourself. Name another member, or play me with `/reversi play`.
refusal-finished-opening = That `opening` is a finished game. Leave some moves to play.
refusal-unknown-review = I can't find that review. `/reversi review` makes it again.
refusal-not-a-manager = That needs the Manage Server permission.
refusal-too-many-channels =
    { $channels ->
        [one] The list holds { $channels } channel at most. Remove one first.
       *[other] The list holds { $channels } channels at most. Remove one first.
    }
refusal-too-fast = That's a little too fast for me. Wait a few seconds; your moves still work.
refusal-dead-link = That link has been used, or has expired. Press **Open board** in Discord for a new one.
refusal-session-ended = Your session has ended. Press **Open board** in Discord to come back.
refusal-unknown-watch-link = That watch link leads to no game. Check that it is whole; or the game may have been erased.
refusal-other-channel = That game is not one of yours, or of this channel's.
refusal-private-game = A private game has no watch link.
refusal-not-present = They haven't finished joining this Activity. Try again in a moment.
refusal-no-tournament-rematch = A tournament game has no rematch. `/reversi challenge` starts a game of your own.
refusal-too-many-bands = A server has { $bands } rating bands at most. Remove one first.

## Tournaments.

refusal-unknown-tournament = I can't find that tournament. `/reversi tournaments` lists this server's.
refusal-not-an-organiser = That is for an organiser: it needs the Manage Events permission.
refusal-too-many-tournaments = This server has { $most } tournaments coming or running, which is the most. Let one finish, or use `/reversi-tournament cancel`.
refusal-tournament-name = A tournament needs a `name` of 1 to { $most } characters.
refusal-rounds-without-swiss = Only a Swiss takes `rounds`. In the other formats, the players or the time decide.
refusal-minutes-without-arena = Only an arena takes `minutes`. Leave it out, or choose `format: Arena`.
refusal-pause-without-rounds = An arena or a league has no rounds to `pause` between. Leave that out.
refusal-slow-arena = An arena needs a `clock` of less than a day a move.
refusal-repeat-without-start = To `repeat`, it needs a time in `starts`, such as `Friday 19:30 Europe/Paris`.
refusal-roles-off = Roles are off in this server. A manager can turn them on with `/reversi-admin roles enabled: True`.
refusal-already-in = You are already in.
refusal-not-in = You are not playing in this tournament.
refusal-not-an-entrant = They are not in that tournament.
refusal-removed = The organiser has removed you from this tournament.
refusal-knocked-out = You have been knocked out of this tournament.
refusal-tournament-full = This tournament is full: it holds { $most } players.
refusal-entry-closed = It is too late to join this one. `/reversi tournaments` shows what is coming.
refusal-too-few-players =
    { $joined ->
        [0] It takes two players to start, and nobody has joined yet.
       *[other] It takes two players to start, and only { $joined } has joined.
    }
refusal-already-begun = It has already begun.
refusal-tournament-over = That tournament is over. `/reversi tournaments` shows what is coming.
refusal-no-result-yet = That game has no result to correct yet.
refusal-too-late-to-correct = That tournament ended more than a day ago, so its results are final.
refusal-bracket-moved-on = The next round has been paired, so that match's winner can no longer change. Its score can.
refusal-needs-winner = That would leave the match without a winner, and it is too late for a replay.
refusal-no-repeat = That tournament does not repeat.
refusal-not-finished = That tournament has no final standings.
