cannot-post = Je dois publier moi-même dans { $channel }, et il me manque une permission pour cela ({ $permissions }).
server-not-read = Discord ne m’a pas transmis les rôles et les salons de ce serveur. Réessaie dans un instant.

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-embed-links = Intégrer des liens
permission-attach-files = Joindre des fichiers
