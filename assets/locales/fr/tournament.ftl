tournament-description = Organiser un tournoi de Reversi

create-description = Publier un tournoi auquel les membres peuvent s’inscrire
create-name = Son nom
create-format = Le système d’appariement (par défaut : Suisse)
create-clock = Le temps de réflexion (par défaut : 10 minutes chacun ; en arène, 5+3)
create-rounds = En suisse, le nombre de rondes (par défaut : selon le nombre de joueurs)
create-minutes = En arène, la durée des appariements (par défaut : 60)
create-starts = En anglais : in 2h, 20:00 UTC, Friday 19:30 Europe/Paris (par défaut : quand tu appuies sur Lancer)
create-pause = Secondes entre les rondes (par défaut : 30)
create-repeat = True le répète chaque semaine, à la même heure locale
create-rated = False pour des parties amicales (par défaut : True)
create-role = Un rôle pour le vainqueur

starts-advice = Écris l’horaire avec des mots anglais, comme `in 2h`, `20:00 UTC`, `Friday 19:30 Europe/Paris` ou `2027-03-05 19:30 UTC+1`, ou donne un horodatage Discord.
starts-unreadable = Je ne reconnais pas d’horaire dans `starts`. { starts-advice }
starts-no-zone = Il manque le fuseau horaire, et Discord ne m’indique pas le tien. { starts-advice }
starts-unclear-zone = Je ne sais pas quel fuseau horaire désigne « { $zone } ». Utilise un nom complet, comme `Europe/Paris` ou `America/New_York`, ou un décalage, comme `UTC-5`. Une abréviation peut en désigner plusieurs.
starts-unclear-hour = Cette heure peut être le matin ou le soir. Écris `07:30`, `19:30` ou `7:30pm`.
starts-unclear-day = Cela peut désigner plusieurs jours. Donne, en anglais, un jour de la semaine ou `tomorrow`, ou bien une date comme `2027-03-05`.
starts-skipped = Cette heure n’existe pas dans ce fuseau, à cause du passage à l’heure d’été. Choisis-en une autre.
starts-twice = Cette heure existe deux fois dans ce fuseau, à cause du passage à l’heure d’hiver. Choisis-en une autre, ou donne-la en UTC.
starts-past = L’horaire de `starts` est déjà passé : { $time }. Choisis-en un à venir.
starts-too-far-ahead = L’horaire de `starts` est dans plus d’un an. Choisis-en un plus proche.

progress-awaits-start = Commence quand l’organisation appuie sur Lancer
progress-starts-at = Début : { $time }
progress-games =
    { $playing ->
        [one] { $playing } partie en cours
       *[other] { $playing } parties en cours
    }
progress-round = Ronde { $round } sur { $rounds } · { progress-games }
progress-pause = Début de la ronde { $round } sur { $rounds } : { $time }
progress-arena = Derniers appariements : { $time } · { progress-games }
progress-arena-closed = Appariements terminés · { progress-games }
progress-league = Parties terminées : { $decided } sur { $games }
progress-finished = Terminé
progress-finished-rounds = Terminé, après { terms-rounds }
progress-finished-early = Terminé après { terms-rounds }, faute d’appariements possibles
progress-cancelled = Annulé par l’organisation
progress-too-few = Annulé : il fallait au moins deux inscriptions
terms-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }

entrant-playing = joue contre { $opponent }
entrant-bye = sans adversaire (Bip)
entrant-streak = 🔥
entrant-withdrawn = retrait
entrant-removed = exclusion
entrant-knocked-out = a perdu à la ronde { $round }
entrant-lost-final = a perdu en finale

card-weekly = Chaque semaine à { $time } ({ $zone })
card-role = Le vainqueur reçoit { $role }
card-nobody = Aucune inscription pour l’instant.
card-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
card-key-quotient = Points, puis quotient de Brightwell
card-key-arena = Une victoire vaut 2 points et une nulle 1 ; 🔥 les double
card-corrected = ✏️ Résultat corrigé : { $dark } { $score } { $light }
card-more-corrected = ✏️ Autres résultats corrigés : { $more }.
button-join = Participer
button-leave = Se retirer
button-start = Lancer
button-my-game = Ma partie
button-standings = Classement
button-export = Exporter

between-rounds = **{ $name }** : la ronde { $round } est terminée. { $next }.

results-title = 🏆 Le tournoi **{ $name }** est terminé.
results-line =
    { $halves ->
        [0] { $medal } { $name } · { $points } point
        [1] { $medal } { $name } · { $points } point
        [2] { $medal } { $name } · { $points } point
        [3] { $medal } { $name } · { $points } point
       *[other] { $medal } { $name } · { $points } points
    }
results-no-winner = Il n’a pas de vainqueur, car il s’est décidé par des exemptions et des forfaits.
results-role-problem = Le vainqueur n’a pas reçu { $role }. { $problem }
export-tournament =
    { $count ->
        [one] **{ $name }** : le classement et { $count } partie.
       *[other] **{ $name }** : le classement et { $count } parties.
    }
export-standings-alt = Le classement en CSV

joined = Tu participes au tournoi **{ $name }**.
joined-with-pings = Je te mentionnerai à chacune de tes parties.
joined-without-pings = Les mentions sont désactivées : appuie sur **Ma partie**, sur la fiche du tournoi, pour trouver chaque othellier.
joined-show-up = Joue ton premier coup dans les deux minutes, sinon tu perds la partie par forfait et tu sors du tournoi.
joined-show-up-slowly = Joue ton premier coup dans les 24 heures, sinon tu perds la partie par forfait et tu sors du tournoi.
left = Tu as quitté le tournoi **{ $name }**.
left-for-good = Tu as quitté le tournoi **{ $name }**. Une partie déjà commencée continue, et elle compte.
left-midway = Tu as quitté le tournoi **{ $name }** et n’auras pas de nouvelle partie. Une partie déjà commencée continue, et elle compte. **Participer** te permet de revenir.
start-question = Le début du tournoi **{ $name }** est prévu { $time }, et ses joueurs ne sont peut-être pas encore là. Le lancer maintenant ?
button-start-now = Lancer maintenant
started = Le tournoi **{ $name }** a commencé, avec { $players } joueurs.
my-games = Tes parties
my-game-your-move = { $disc } À toi de jouer contre { $opponent }
my-game-their-move = { $disc } À { $opponent } de jouer
link-board = Othellier
button-go-to-board = Aller à la partie
my-game-not-in = Tu ne participes pas à ce tournoi. `/reversi watch` affiche ses parties.

waiting-start = Ta première partie s’ouvre au début du tournoi.
waiting-pause = Prochaine ronde : { $time }.
waiting-round = On attend la fin des autres parties de la ronde.
waiting-bye = Pas d’adversaire pour toi (Bip). On attend la fin de la ronde.
waiting-arena = Tu joueras dès qu’un adversaire sera libre.
waiting-league = Ta prochaine partie s’ouvre dès que vous êtes libres tous les deux.
waiting-none-left = Tu n’as plus de partie. Résultats à la fin de la dernière.
waiting-withdrawn = Tu es hors tournoi. Pour revenir : **Participer**, sur sa fiche.
waiting-won = Tu as gagné le tournoi !
waiting-finished = Le tournoi est terminé. Ta place : { $rank } sur { $players }.
waiting-cancelled = Le tournoi a été annulé.

game-in-round = { $name }, ronde { $round }
note-first-move = Forfait si le premier coup n’est pas joué à temps
note-corrected = Résultat corrigé : { $score }
result-no-show = 🏆 { $winner } gagne par forfait : { $loser } n’a pas joué à temps. Les cotes ne changent pas.
result-called-off = Partie annulée par l’organisation du tournoi. Les cotes ne changent pas.
caption-no-show = Forfait
thread-name-tournament = { $dark } contre { $light } · { $place }

tournaments-description = Les tournois du serveur : à venir, en cours et passés
tournaments-title = Tournois
tournaments-none = Aucun tournoi à afficher. Sur un serveur, quiconque peut gérer les événements peut en créer un avec `/reversi-tournament create`.
tournaments-running = En cours
tournaments-coming = À venir
tournaments-past = Passés
tournaments-round = ronde { $round } sur { $rounds }
tournaments-cancelled = annulé
link-card = Fiche
menu-open-tournament = Ouvrir un tournoi…

option-tournament = Le tournoi, s’il y en a plusieurs
organise-none = Ce serveur n’a aucun tournoi à venir ou en cours.
organise-several = Il y a plusieurs tournois. Choisis-en un dans `tournament`.
remove-description = Exclure quelqu’un d’un tournoi
remove-done = { $member } ne participe plus au tournoi **{ $name }** et ne peut pas y revenir. Ses éventuelles parties en cours sont perdues par forfait.
cancel-description = Annuler un tournoi
cancel-question = Annuler le tournoi **{ $name }** ? Ses parties en cours seront annulées, et il n’aura pas de vainqueur.
cancel-repeat-note = Celui de la semaine prochaine aura quand même lieu. `/reversi-tournament stop-repeat` met fin à la série.
button-cancel-tournament = Annuler le tournoi
button-keep-tournament = Le maintenir
cancel-done = Le tournoi **{ $name }** est annulé.
stop-repeat-description = Faire du tournoi de cette semaine le dernier
stop-repeat-done = Le tournoi **{ $name }** ne sera pas reconduit. Cette édition est maintenue.
correct-description = Corriger un résultat, jusqu’à un jour après la fin
correct-game = La partie ; tape un nom pour la trouver
correct-result = Les pions de Noir puis ceux de Blanc, dans l’ordre affiché, comme 40-24
correct-label = Ronde { $round } : { $dark } { $score } { $light } ({ $name })
correct-arena-label = Partie { $number } : { $dark } { $score } { $light } ({ $name })
correct-unknown-game = Choisis `game` parmi les suggestions. Ce sont les parties terminées des tournois en cours ou finis depuis moins d’un jour.
correct-bad-score = Dans `result`, donne deux nombres de pions dont la somme fait 64, celui de Noir d’abord : `40-24`, `32-32` ou `0-64`.
correct-done = Le résultat est maintenant { $dark } { $score } { $light }, et il est signalé comme corrigé. Les cotes ne changent pas.
