help-description = Comment jouer, règles et conseils
menu-help = Plus d’aide…
help-contact = **Qui gère ce bot**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = Comment jouer
help-playing =
    Encadre une ligne de pions adverses entre deux des tiens : ils sont retournés et prennent ta couleur. Qui a le plus de pions à la fin gagne. `/reversi learn` te l’apprend en courtes leçons, directement sur l’othellier (le plateau de jeu).

    { "" }**Lancer une partie**
    `/reversi play` contre l’IA
    `/reversi challenge` contre un membre d’ici
    `/reversi match` contre n’importe qui, n’importe où
    `/reversi room` et `/reversi join` contre tes amis, où qu’ils soient

    { "" }**Jouer un coup**
    Chaque case jouable est cerclée et porte son nom. Appuie sur le bouton du même nom, ou tape `/reversi move`. La cadence habituelle est de { $clock } ; si tu dépasses ton temps, tu perds.

    Le reste est dans le menu : règles, othellier, entraînement, résultats, tournois, animation d’un club et tes données. Je garde ton nom, tes parties et tes paramètres jusqu’à ce que tu utilises `/reversi forget`.

help-rules-title = Les règles
help-rules-picture = Noir a joué f5. Encadré entre f5 et d5, le pion blanc e5 a été retourné. Blanc peut maintenant jouer sur n’importe quelle case cerclée.
help-rules =
    1. Le plateau, ou othellier, compte 8×8 cases, avec quatre pions au centre au départ. Noir commence.
    2. Pose un pion sur une case vide de façon à encadrer, entre lui et un autre des tiens, une ligne droite et continue de pions adverses. Elle peut être horizontale, verticale ou diagonale.
    3. Tous les pions ainsi encadrés sont retournés, dans les huit directions à la fois. Un pion retourné n’en retourne pas d’autres à son tour.
    4. Un coup doit retourner au moins un pion. Si c’est impossible, tu passes, et je m’en charge pour toi. On ne peut pas passer volontairement.
    5. La partie s’arrête quand aucun camp ne peut plus jouer, en général parce que l’othellier est plein. Qui a le plus de pions gagne ; à égalité, la partie est nulle.

    S’il reste des cases vides à la fin, le score de tournoi les attribue au vainqueur.

    { "" }**Un peu d’histoire**
    Le Reversi est apparu en Angleterre dans les années 1880 ; Lewis Waterman et John Mollett en ont chacun revendiqué l’invention. Goro Hasegawa a fixé la position de départ actuelle au Japon, où le jeu est sorti en 1973 sous le nom d’Othello.

help-board-title = L’othellier
help-board =
    { "" }**Lire l’othellier**
    Un point doré marque le dernier coup de chaque camp, et un contour doré le plus récent. Un losange marque les pions qui viennent d’être retournés.

    { "" }**Puis-je jouer directement sur l’othellier ?**
    Oui, s’il a un bouton **Ouvrir l’othellier**. Tu retrouves la même partie sur une page en direct, et tu peux revenir dans le salon à n’importe quel coup.

    { "" }**Où est passé mon othellier ?**
    `/reversi board` le réaffiche. Dans un salon animé, lance la partie avec `where: Fil`, ou `where: En privé` contre l’IA.

help-levels-title = Les niveaux de l’IA
help-levels =
    { $levels }

    Le niveau Adaptatif bouge d’abord de plusieurs paliers à la fois, puis d’un seul. Une partie amicale ou une victoire assistée ne change pas ton palier.

    Tous les niveaux varient leurs coups : la même suite gagnante ne marchera pas deux fois. `/reversi play` retient ton dernier niveau, et tu peux en changer dans le menu sous une partie qui commence ou qui est terminée.

    Pour une position que personne ne connaît par cœur, choisis `opening: Équilibrée` : huit coups au hasard qui laissent la partie égale. Ou nomme une ouverture, comme `Tiger`, pour t’y entraîner.

help-coach-title = Entraînement
help-coach =
    { "" }**Puis-je importer une partie jouée ailleurs ?**
    Oui, colle-la dans `/reversi review` ou `/reversi analyse`, ou joins-la avec `file`.

    { "" }**Indice et Reprendre coûtent-ils quelque chose ?**
    Si tu utilises l’un ou l’autre, la partie est assistée : une victoire n’entre pas dans tes résultats, mais une défaite compte.

help-records-title = Résultats et cote
help-records =
    { "" }**Pourquoi ma cote a-t-elle un point d’interrogation ?**
    Elle est provisoire pendant une douzaine de parties contre des membres. Les parties contre l’IA sont comptées par niveau et ne changent jamais une cote. Une partie entre deux serveurs ne change que ta cote globale.

    { "" }**Pourquoi une partie n’a-t-elle pas compté ?**
    Une partie qui s’arrête avant que les deux camps aient joué est annulée. Une partie amicale ne change aucune cote et, contre l’IA, ne compte nulle part. Sont amicales les parties dont tu as saisi l’ouverture dans `opening`, et celles qui suivent dix parties classées entre les mêmes adversaires en un jour.

    { "" }**Puis-je conserver une partie ?**
    { "" }**Partager** donne ses coups et un GIF, et **Exporter**, dans `/reversi history`, toutes tes parties en PGN.

help-tournaments-title = Tournois
help-tournaments =
    `/reversi tournaments` affiche ceux du serveur. Appuie sur **Participer** sur la fiche d’un tournoi, et je te mentionnerai à chacune de tes parties. **Ma partie** t’y mène aussi.

    Joue ton premier coup dans les deux minutes, ou dans les 24 heures si la cadence se compte en jours. Sinon, tu perds par forfait et tu sors du tournoi ; **Participer** te permet de revenir. Forfait, abandon et défaite au temps comptent tous 0–64.

    { "" }**Suisse.** À chaque ronde, tu rencontres une nouvelle personne au score proche du tien. Le départage se fait au quotient de Brightwell : tes pions, plus un bonus pour les points de tes adversaires.
    { "" }**Toutes rondes.** Tu rencontres tout le monde. Si la cadence se compte en jours, c’est une ligue, où toutes les parties se jouent en même temps.
    { "" }**Élimination directe.** Une défaite et c’est fini. Une nulle est rejouée une fois, puis la meilleure tête de série l’emporte.
    { "" }**Arène.** Dès que tu es libre, tu affrontes quelqu’un d’autre. Une victoire vaut 2 points et une nulle 1, doublés après deux victoires de suite.

    Quiconque peut gérer les événements peut créer un tournoi : `/reversi-tournament create` ne demande qu’un nom.

help-club-title = Animer un club

help-strategy-title = Conseils de stratégie
help-strategy =
    { "" }**Prends les coins.** Un coin ne peut jamais être retourné, et il sert d’appui aux bords voisins.

    { "" }**Reste loin des coins vides.** Les cases qui les touchent, surtout b2, g2, b7 et g7, les offrent souvent à l’adversaire.

    { "" }**Retourne peu de pions au début.** Le score ne veut pas dire grand-chose avant les derniers coups. Moins de pions, c’est souvent plus de choix.

    { "" }**Reste au centre.** Tes pions qui touchent des cases vides donnent des coups à l’adversaire. Ne lui en laisse que des mauvais.

    { "" }**Joue le dernier coup de chaque trou.** Vers la fin, joue dans les trous qui ont un nombre impair de cases vides.

    `/reversi learn` te fait essayer chacun de ces conseils.

help-questions-title = Questions fréquentes
help-questions =
    { "" }**C’est Othello ?**
    Oui : même plateau, même départ et mêmes règles que dans les tournois d’Othello. Reversi est l’ancien nom du jeu, et Othello est une marque dont les propriétaires n’ont aucun lien avec ce bot.

    { "" }**Pourquoi mon tour a-t-il été sauté ?**
    Tu ne pouvais retourner aucun pion, donc tu as passé.

    { "" }**Puis-je avoir plus de temps ?**
    Choisis une cadence dans `clock`, jusqu’à 3 jours par coup. Dans les parties lentes contre des membres, je te mentionne quand c’est ton tour.

    { "" }**Pourquoi n’ai-je pas reçu de mention en MP ?**
    En MP avec moi, les mentions sont désactivées tant que tu ne les autorises pas dans `/reversi settings`. En MP avec quelqu’un d’autre, Discord ne me laisse te mentionner que pendant environ un quart d’heure après le dernier clic.

    { "" }**Puis-je jouer dans une autre langue ?**
    J’utilise ta langue sur Discord, ou celle que tu choisis dans `/reversi settings`. Un admin peut en fixer une pour les messages communs d’un salon, dans `/reversi-admin settings`.

    { "" }**Et si le bot redémarre ?**
    Ta partie continue, ses boutons fonctionnent toujours, et le temps perdu t’est rendu.

    { "" }**Puis-je jouer plusieurs parties à la fois ?**
    Jusqu’à { $games }.

help-privacy-title = Tes données
help-privacy =
    { "" }**Ce que je garde**
    Ton identifiant et ton nom Discord, tes parties (avec leur serveur, leur date et leur heure), tes résultats, y compris en tournoi, ta langue et tes paramètres. Pour t’aider à progresser, je garde aussi tes leçons terminées, ton palier Adaptatif, tes problèmes, la précision et les erreurs de tes 50 derniers bilans de partie, d’où viennent tes problèmes personnels, ainsi que les noms des joueurs des 200 dernières parties que tu m’as envoyées. Si tu ouvres l’othellier web, je garde cette session et son salon pendant un jour après sa dernière utilisation. Je ne peux pas lire tes messages.

    { "" }**Qui le voit**
    Tes adversaires voient ton nom, même sur d’autres serveurs, tout comme quiconque ouvre un classement global. `/reversi settings` permet de le masquer et de te retirer de ces classements. `/reversi stats` montre à tout le monde tes résultats, ta progression et tes ouvertures les plus jouées. Les membres d’un serveur peuvent consulter les parties publiques qui s’y sont jouées, et ses admins peuvent les exporter. Ses tournois affichent ton nom, et ses annonces peuvent le faire aussi. Le lien spectateur d’une partie publique la montre à quiconque possède ce lien, avec ton nom sauf si tu le masques.

    { "" }**Pendant combien de temps**
    Jusqu’à ce que tu utilises `/reversi forget`, qui efface tout aussitôt. Tes adversaires gardent leurs résultats, contre « Profil effacé », et les messages déjà publiés restent sur Discord. Pour que l’oubli ne serve pas à contourner les règles, je garde ton identifiant là où un admin a retiré ton nom des classements et, pendant un jour, l’heure de tes parties classées, sous une empreinte (hash) des identifiants des deux joueurs.
