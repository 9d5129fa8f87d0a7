forget-description = Erase everything the bot knows about you
forget-question =
    Erase everything I know about you? This resigns your running games and deletes your name, records, ratings, settings, lessons, Adaptive step, accuracy, puzzles and games against the AI. Your opponents keep their results, against "a former player". **It cannot be undone.**
    Messages already posted stay in Discord; I take your name off the last day's boards and threads. A manager's unlisting stays in force, and so does today's limit on rated games.
button-forget = Erase my data
forget-unfinished = I couldn't finish erasing your data. Please press the button again.
forget-done = Done: your games are resigned, and your data is erased.
