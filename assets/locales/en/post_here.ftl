button-post-here = Post here
post-here-by = Posted by { $member }
post-here-not-allowed = You can't send messages in this channel, so I can't post for you. Try it in another.
