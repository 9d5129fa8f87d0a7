### When a request is not understood, or the bot is at fault.

unknown-command = I don't know that command. `/reversi help` lists them.
unknown-control = I don't recognise that button. `/reversi board` brings back a game; `/reversi play` starts one.
unknown-choice = Choose `{ $option }` from the list that Discord offers.
unknown-member = I can't find that member.

fault-ours = Something went wrong on my side. Please try again.
fault-no-records = I couldn't reach my records just now. Please try again in a moment.
fault-board-may-come = My records are slow just now. If that went through, it will appear here shortly.
fault-saved = That is saved, but I can't show it just yet.
fault-uncertain = My records are slow just now, and I can't tell whether that went through. Look again in a moment.
