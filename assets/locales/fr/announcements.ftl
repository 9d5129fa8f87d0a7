announcements-description = Annoncer dans un salon les vainqueurs, les leaders et le problème du jour
announcements-channel = Le salon
announcements-off = True arrête les annonces
announcements-note = Une victoire n’est annoncée que si tous ceux qui voient les annonces voient aussi le salon où elle a eu lieu.

announce-starting-soon =
    ⏰ **{ $name }** commence à { $when }.
    { $mentions }
announce-season = 🏁 **La saison { $number } est terminée** : place à la suivante.
announce-by-rating = { $medal } **{ $name }**, cote { $rating }
announce-by-wins = Le plus de victoires au niveau { $level } : **{ $name }**, avec { $wins }
announce-leader = 👑 **{ $name }** prend la tête du serveur, avec une cote de { $rating }.
announce-master = 🎉 **{ $name }** a battu le niveau Maître pour la première fois.
announce-puzzle = 🧩 **Problème du jour.** Noir joue et gagne.
announce-solvers =
    { $more ->
        [0] Celui d’hier a été résolu par { $names }.
        [one] Celui d’hier a été résolu par { $names } et { $more } autre membre.
       *[other] Celui d’hier a été résolu par { $names } et { $more } autres membres.
    }
