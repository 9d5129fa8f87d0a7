cannot-post = I have to post in { $channel } by myself, and lack a permission for that ({ $permissions }).
server-not-read = Discord didn't tell me about this server's roles and channels. Try again in a moment.

## As Discord names them.

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
