### A line cannot begin with an asterisk in Fluent, so a bold one begins with { "" }.

help-description = How to play, the rules, and tips
menu-help = More help…
help-contact = **Who runs this bot**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = How to play
help-playing =
    Trap a line of your opponent's discs between two of yours, and they flip to your colour. Whoever has more discs at the end wins. `/reversi learn` teaches it on the board, in short lessons.

    { "" }**Start a game**
    `/reversi play` against the AI
    `/reversi challenge` against a member here
    `/reversi match` against anyone, anywhere
    `/reversi room` and `/reversi join` against a friend elsewhere

    { "" }**Move**
    Each square you can play has a ring with its name. Tap the button with that name, or type `/reversi move`. The usual clock is { $clock }; run out and you lose.

    The menu has the rest: the rules, the board, coaching, records, tournaments, running a club, and your data. I keep your name, games and settings until you use `/reversi forget`.

help-rules-title = The rules
help-rules-picture = Dark has played f5. That trapped the light disc on e5 against d5, so it flipped. Light can now play any ringed square.
help-rules =
    1. The board has 8×8 squares and starts with four discs in the middle. Dark moves first.
    2. Put a disc on an empty square so that a straight, unbroken line of your opponent's discs lies between it and another of yours. Lines run across, down or diagonally.
    3. Every disc trapped that way flips, in all eight directions at once. Flipped discs don't set off further flips.
    4. A move must flip at least one disc. With no such move you pass, and I do that for you. You can't pass by choice.
    5. The game ends when neither side can move, usually on a full board. More discs wins; equal discs is a draw.

    If squares are left empty at the end, the tournament score gives them to the winner.

    { "" }**Where it comes from**
    Reversi appeared in England in the 1880s; Lewis Waterman and John Mollett each claimed to have invented it. Goro Hasegawa gave it today's fixed start in Japan, where it went on sale as Othello in 1973.

help-board-title = The board
help-board =
    { "" }**Read the board**
    A gold dot marks each side's last move, and a gold rim the latest. A diamond marks the discs that just flipped.

    { "" }**Can I tap the board itself?**
    Yes, if it has an **Open board** button. That gives you the same game on a live page, and you can come back to chat at any move.

    { "" }**Where did my board go?**
    `/reversi board` posts it again. In a busy channel, start with `where: Thread`, or `where: Private` against the AI.

help-levels-title = The AI's levels
help-levels =
    { $levels }

    Adaptive moves by large steps at first, and then by one. A friendly game or an assisted win moves no step.

    Every level varies its moves, so one winning line won't work twice. `/reversi play` remembers your last level, and the menu under a new or finished board changes it.

    For a position that nobody knows by heart, choose `opening: Balanced`: eight random moves that leave the game level. Or name an opening, such as `Tiger`, to practise it.

help-coach-title = Coaching
help-coach =
    { "" }**Can I bring a game from elsewhere?**
    Yes: paste it into `/reversi review` or `/reversi analyse`, or attach its `file`.

    { "" }**Do Hint and Undo cost anything?**
    A game that used either is assisted: a win stays off your record, and a loss still counts.

help-records-title = Records and ratings
help-records =
    { "" }**Why does my rating have a question mark?**
    It is provisional for about your first dozen games against members. Games against the AI are counted by level and never change a rating. A game across servers changes only your global rating.

    { "" }**Why didn't a game count?**
    One that ends before both players have moved is aborted. A friendly game moves no rating, and against the AI counts nowhere. Games from an `opening` that you typed are friendly, as are those after ten rated games between the same two in a day.

    { "" }**Can I keep a game?**
    { "" }**Share** gives its moves and a GIF, and **Export** in `/reversi history` gives all of yours as PGN.

help-tournaments-title = Tournaments
help-tournaments =
    `/reversi tournaments` lists this server's. Press **Join** on a card, and I ping you on each of your boards. **My game** leads there too.

    Make your first move within two minutes, or a day on a clock of days. Otherwise you forfeit and are withdrawn; **Join** brings you back. A forfeit, a resignation and a loss on time all score 0–64.

    { "" }**Swiss.** Each round you meet someone new with a similar score. Ties go by the Brightwell quotient: your discs, plus a bonus for your opponents' points.
    { "" }**Round robin.** You meet everyone. On a clock of days it is a league, with all games open at once.
    { "" }**Knockout.** Lose and you are out. A draw is replayed once, and then goes to the higher seed.
    { "" }**Arena.** You get a new opponent as soon as you are free. A win is 2 points and a draw 1, doubled after two wins in a row.

    Anyone who may manage events can hold one: `/reversi-tournament create` needs only a name.

help-club-title = Running a club

help-strategy-title = Strategy tips
help-strategy =
    { "" }**Take corners.** A corner can never be flipped, and it anchors the edges beside it.

    { "" }**Keep away from empty corners.** The squares touching one, above all b2, g2, b7 and g7, tend to hand it to your opponent.

    { "" }**Flip few discs early.** The count means little until the last moves. Fewer discs often means more choices.

    { "" }**Stay in the middle.** Discs that touch empty squares give your opponent moves. Leave them only bad ones.

    { "" }**Move last in each region.** Near the end, play into gaps with an odd number of empty squares.

    `/reversi learn` lets you try each of these.

help-questions-title = Common questions
help-questions =
    { "" }**Is this Othello?**
    Yes: the same board, start and rules as in Othello tournaments. Reversi is the game's older name, and Othello is a trademark, whose owners have nothing to do with this bot.

    { "" }**Why was my turn skipped?**
    You had no move that flips a disc, so you passed.

    { "" }**Can I have more time?**
    Choose a `clock`, up to 3 days a move. In slow games against members I ping you when it's your turn.

    { "" }**Why wasn't I pinged in a DM?**
    In your DM with me, pings are off until you allow them in `/reversi settings`. In a DM with a friend, Discord lets me ping only for about a quarter of an hour after the last tap.

    { "" }**Can I play in another language?**
    I follow your Discord language, or your choice in `/reversi settings`. A manager can set one for what a channel shares, in `/reversi-admin settings`.

    { "" }**What if the bot restarts?**
    Your game and its buttons go on, and you get the lost time back.

    { "" }**Can I play several games at once?**
    Up to { $games }.

help-privacy-title = Your data
help-privacy =
    { "" }**What I keep**
    Your Discord id and name, your games with the server and time they were played in, your records, your tournament results, your language and your settings. To coach you I also keep your finished lessons, your Adaptive step, your puzzles, and the accuracy and mistakes of your last 50 reviewed games, from which your own puzzles come, and the players' names in the last 200 games that you sent me. If you open the web board, I keep that session and its channel for a day from its last use. I can't read your messages.

    { "" }**Who sees it**
    Your opponents see your name, also in other servers, and so does anyone who opens a global leaderboard. `/reversi settings` hides it, and takes you off those leaderboards. `/reversi stats` shows anyone your records, progress and commonest openings. A server's members can look through the public games played there, and its managers can export them. Its tournaments name you, and so may its announcements. A public game's watch link shows it, with your name unless you hide that, to anyone who has the link.

    { "" }**For how long**
    Until you use `/reversi forget`, which erases it at once. Your opponents keep their results, against "a former player", and messages already posted stay in Discord. So that being forgotten is no way round the rules, I keep your id where a manager has unlisted you, and for a day the times of your rated games, under a hash of both players' ids.
