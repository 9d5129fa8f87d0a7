unknown-command = Je ne connais pas cette commande. `/reversi help` en donne la liste.
unknown-control = Je ne reconnais pas ce bouton. `/reversi board` réaffiche une partie ; `/reversi play` en lance une.
unknown-choice = Choisis `{ $option }` dans la liste que propose Discord.
unknown-member = Je ne trouve pas ce membre.

fault-ours = Un problème est survenu de mon côté. Réessaie.
fault-no-records = Je n’ai pas pu accéder à mes données. Réessaie dans un instant.
fault-board-may-come = Ma base de données est lente en ce moment. Si ta demande a abouti, le résultat apparaîtra bientôt ici.
fault-saved = C’est enregistré, mais je ne peux pas encore l’afficher.
fault-uncertain = Ma base de données est lente en ce moment, et je ne sais pas si ta demande a abouti. Vérifie dans un instant.
