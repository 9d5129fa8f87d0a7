cannot-post = Devo poter scrivere di mia iniziativa in { $channel }, ma mi manca un permesso ({ $permissions }).
server-not-read = Discord non mi ha comunicato ruoli e canali di questo server. Riprova tra un attimo.

permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare i messaggi
permission-create-threads = Creare thread pubblici
permission-send-in-threads = Inviare messaggi nei thread
permission-embed-links = Incorporare i link
permission-attach-files = Allegare i file
