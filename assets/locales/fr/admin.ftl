admin-description = Gérer Reversi sur ce serveur

admin-settings-description = Voir ou modifier les paramètres du serveur
admin-clock = La cadence par défaut
admin-pings = Si le bot mentionne les joueurs ici
admin-cross-server = Si les membres peuvent affronter ceux d’autres serveurs
admin-language = La langue des messages communs d’un salon, comme les défis et les tournois
admin-language-of-starter = Celle de la personne qui les lance
admin-channels-description = Choisir où les parties peuvent être lancées
admin-add = Ajouter un salon à la liste
admin-remove = Retirer un salon de la liste
admin-clear = Vider la liste, pour permettre les parties partout
admin-settings = **Reversi sur ce serveur**
    Salons de jeu : { $channels }
    Langue : { $language }
    Cadence par défaut : { $clock }
    Mentions : { $pings }
    Jeu entre serveurs : { $across }
    Annonces : { $announcements }
    Rôles : { $roles }
admin-any-channel = tous
admin-on = oui
admin-off = non

admin-unlist-description = Retirer un membre des classements du serveur
admin-relist-description = Remettre un membre dans les classements du serveur
admin-player = Le membre concerné
admin-unlisted = { $member } ne figure plus dans les classements du serveur. Pour l’y remettre : `/reversi-admin relist`.
admin-relisted = { $member } figure dans les classements du serveur.

admin-season-description = Lancer une nouvelle saison, en gardant les anciens classements
admin-season-question = Terminer la saison { $number } ? Les cotes et les classements du serveur repartent de zéro, et les anciens classements restent dans `/reversi leaderboard`. Les résultats globaux ne changent pas.
button-new-season = Lancer une nouvelle saison
admin-season-ended = La saison { $number } est terminée. Ses classements sont dans `/reversi leaderboard`.

admin-export-description = Télécharger les parties du serveur en PGN
export-empty = Il n’y a pas encore de partie terminée à exporter.
export-file =
    { $count ->
        [one] { $count } partie.
       *[other] { $count } parties, de la plus ancienne à la plus récente.
    }
export-alt = Parties en PGN
export-event = Reversi sur Discord
