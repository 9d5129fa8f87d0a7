refusal-unknown-game = Je ne trouve pas cette partie. `/reversi play` en lance une nouvelle.
refusal-not-a-player = C’est la partie de quelqu’un d’autre. Lance la tienne avec `/reversi play` ou `/reversi challenge`.
refusal-not-your-turn = Ce n’est pas encore ton tour. L’othellier changera quand ton adversaire aura joué.
refusal-outdated = La partie a avancé. Regarde l’othellier et réessaie.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/reversi play` ou `/reversi challenge`.
refusal-too-late = Ton temps s’est écoulé avant ce coup : la partie est terminée.
refusal-level-fixed = Le niveau est fixé dès ton premier coup. Termine ou abandonne cette partie pour en changer.
refusal-own-invitation = C’est ta propre invitation. Attends un adversaire, ou appuie sur Annuler.
refusal-not-invited = Cette invitation s’adresse à quelqu’un d’autre. Crée la tienne avec `/reversi challenge`.
refusal-not-the-host = Seul le membre qui a créé cette invitation peut l’annuler.
refusal-invitation-expired = Cette invitation a expiré. `/reversi challenge` en crée une nouvelle.
refusal-invitation-taken = Cette invitation a déjà été acceptée. `/reversi challenge` en crée une nouvelle.
refusal-invitation-withdrawn = Cette invitation a été annulée. `/reversi challenge` en crée une nouvelle.
refusal-already-waiting = Tu attends déjà un adversaire. Annule cette recherche pour en lancer une autre.
refusal-wrong-code = Aucune table n’a ce code. Vérifie-le auprès de ton adversaire.
refusal-code-expired = Ce code a expiré ou a été annulé. `/reversi room` en donne un nouveau.
refusal-code-used = Ce code a déjà servi. `/reversi room` en donne un nouveau.
refusal-own-code = C’est ta propre table. Donne le code à la personne que tu invites.
refusal-cross-server-off = Le jeu entre serveurs est désactivé ici. Demande à ton adversaire de venir jouer sur ce serveur, ou joue depuis tes MP avec moi.
refusal-cross-server-off-for-opponent = Le jeu entre serveurs est désactivé sur celui de ton adversaire. Joue depuis ce serveur-là, ou demande-lui de lancer la partie ailleurs.
refusal-opponents-channel-closed = On ne peut plus lancer de partie dans le salon où attend ton adversaire. Demande-lui d’en choisir un autre.
refusal-nobody-to-ask = Il n’y a aucun membre en face à qui le proposer.
refusal-own-offer = Ta proposition tient toujours. C’est à ton adversaire de répondre.
refusal-offer-lapsed = Cette proposition a expiré. Tu peux en faire une à ton tour.
refusal-still-playing = Cette partie est encore en cours. Réessaie quand elle sera terminée.
refusal-rematch-too-late = Cette partie est trop ancienne pour une revanche. Utilise `/reversi challenge` ou `/reversi room`.
refusal-rematch-taken = La revanche a déjà commencé. `/reversi board` l’affiche.
refusal-no-help-between-members = Les indices et la reprise d’un coup sont réservés aux parties contre l’IA.
refusal-nothing-to-undo = Tu n’as pas encore de coup à reprendre.
refusal-live-position = Ce serait donner mon avis sur une position d’une partie en cours. Réessaie quand elle sera terminée.
refusal-todays-puzzle = C’est le problème du jour, ou une position trop proche. Tu pourras l’analyser demain ; `/reversi puzzle` montre la solution après ton essai.
refusal-playing-counted-game = Tu joues une partie qui compte : tu n’as pas accès au moteur avant qu’elle soit terminée. `/reversi board` t’y ramène.
refusal-analysis-busy = Trop de positions sont en cours d’analyse. Réessaie dans un instant.
refusal-analysis-spent = Tu as épuisé ton temps de calcul pour le moment. Il se recharge en quelques minutes.
refusal-solve-running = Je travaille encore sur ta dernière position. Arrête ce calcul, ou attends qu’il se termine.
refusal-too-many-empties = Je résous les positions qui ont au plus { $empties } cases vides, et encore un coup à jouer.
refusal-solve-out-of-time = Je n’ai pas pu résoudre cette position à temps. Joue un coup ou deux, puis relance la résolution.
refusal-solve-stopped = Calcul arrêté.
refusal-only-a-position = C’est une position sans coups : il n’y a pas de bilan à faire. `/reversi analyse` permet de l’ouvrir.
refusal-import-running = Je lis encore ton dernier fichier. Réessaie dans un instant.
refusal-imports-busy = Trop de fichiers sont en cours de lecture. Réessaie dans un instant.
refusal-upload-failed = Ce fichier n’est pas arrivé en entier en une minute, ou dépasse 10 Mo. Renvoie-le-moi.
refusal-unknown-line = Ces coups ne forment pas une partie. Ouvre une position, ou reprends depuis le début.
refusal-file-forgotten = Je n’ai plus ce fichier. Renvoie-le-moi.
refusal-no-such-game =
    { $games ->
        [one] Il n’y a qu’une partie, et elle ne correspond pas à ce numéro ou à ce nom.
       *[other] Aucune de ces { $games } parties ne correspond à ce numéro ou à ce nom.
    }
refusal-review-running = Ton dernier bilan est encore en cours. Redemande quand tu l’auras reçu.
refusal-reviews-busy = Trop de bilans sont en attente. Réessaie dans quelques minutes.
refusal-nothing-to-review = Cette partie s’est terminée sans aucun coup : il n’y a pas de bilan à faire.
refusal-puzzle-coming = Ton problème est en préparation. Il arrive dans un instant.
refusal-puzzles-busy = Trop de problèmes sont en préparation. Réessaie dans une minute.
refusal-export-running = Cet export est déjà en cours. Attends ses fichiers.
refusal-exports-busy = Trop d’exports sont en attente. Réessaie dans quelques minutes.
refusal-no-own-puzzle = Tu n’as aucune erreur à retravailler. Demande le **Bilan** d’une de tes parties, et tes erreurs deviendront des problèmes.
refusal-nothing-to-try = Il n’y a pas de coup à trouver ici.
refusal-unknown-study-link = Ce lien ne mène à aucune leçon ni à aucun problème. Il est peut-être incomplet.
refusal-puzzle-gone = Ce problème est terminé. `/reversi puzzle` t’en propose un autre.
refusal-square-taken = Ce coup est illégal : la case { $square } est occupée.
refusal-no-flips = Ce coup est illégal : { $square } ne retourne aucun pion.
refusal-too-many-games =
    { $games ->
        [one] Tu as { $games } partie en cours, c’est le maximum. Termine-la, ou utilise `/reversi resign`.
       *[other] Tu as { $games } parties en cours, c’est le maximum. Termines-en une, ou utilise `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] Cette personne a { $games } partie en cours. Réessaie quand elle l’aura terminée.
       *[other] Cette personne a { $games } parties en cours. Réessaie quand elle en aura terminé une.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Trop de codes erronés. Réessaie dans { $minutes } minute.
       *[other] Trop de codes erronés. Réessaie dans { $minutes } minutes.
    }
refusal-channel-closed = Sur ce serveur, les parties ne se lancent que dans certains salons.
refusal-open-channels = Sur ce serveur, les parties se lancent dans { $channels }.
refusal-self-challenge = Tu ne peux pas te défier toi-même. Choisis un autre membre, ou joue contre moi avec `/reversi play`.
refusal-finished-opening = Dans `opening`, tu as donné une partie terminée. Laisse des coups à jouer.
refusal-unknown-review = Je ne trouve pas ce bilan. `/reversi review` le refait.
refusal-not-a-manager = Il faut pour cela la permission « Gérer le serveur ».
refusal-too-many-channels =
    { $channels ->
        [one] La liste est limitée à { $channels } salon. Retires-en un d’abord.
       *[other] La liste est limitée à { $channels } salons. Retires-en un d’abord.
    }
refusal-too-fast = Tu vas un peu trop vite pour moi. Attends quelques secondes ; tu peux toujours jouer tes coups.
refusal-dead-link = Ce lien a déjà servi ou a expiré. Appuie sur **Ouvrir l’othellier** sur Discord pour en obtenir un autre.
refusal-session-ended = Ta session est terminée. Appuie sur **Ouvrir l’othellier** sur Discord pour revenir.
refusal-unknown-watch-link = Ce lien spectateur ne mène à aucune partie. Vérifie qu’il est complet ; sinon, la partie a peut-être été effacée.
refusal-other-channel = Cette partie n’est ni à toi, ni dans ce salon.
refusal-private-game = Une partie privée n’a pas de lien spectateur.
refusal-not-present = Cette personne n’a pas fini de rejoindre l’Activité. Réessaie dans un instant.
refusal-no-tournament-rematch = Il n’y a pas de revanche en tournoi. Lance ta propre partie avec `/reversi challenge`.
refusal-too-many-bands = Un serveur a au plus { $bands } tranches de cote. Retires-en une d’abord.

refusal-unknown-tournament = Je ne trouve pas ce tournoi. `/reversi tournaments` affiche ceux du serveur.
refusal-not-an-organiser = C’est réservé à l’organisation : il faut la permission « Gérer les événements ».
refusal-too-many-tournaments = Ce serveur a { $most } tournois à venir ou en cours, c’est le maximum. Attends la fin de l’un d’eux, ou utilise `/reversi-tournament cancel`.
refusal-tournament-name = Il faut au tournoi un nom (`name`) de 1 à { $most } caractères.
refusal-rounds-without-swiss = `rounds` ne vaut que pour un tournoi suisse. Dans les autres formats, cela dépend des joueurs ou de la durée.
refusal-minutes-without-arena = `minutes` ne vaut que pour une arène. Retire cette option, ou choisis `format: Arène`.
refusal-pause-without-rounds = Une arène ou une ligue n’a pas de rondes, donc pas de `pause`. Retire cette option.
refusal-slow-arena = Il faut à une arène une cadence (`clock`) de moins d’un jour par coup.
refusal-repeat-without-start = Avec `repeat`, il faut un horaire dans `starts`, comme `Friday 19:30 Europe/Paris`.
refusal-roles-off = Les rôles sont désactivés sur ce serveur. Un admin peut les activer avec `/reversi-admin roles enabled: True`.
refusal-already-in = Tu participes déjà.
refusal-not-in = Tu ne participes pas à ce tournoi.
refusal-not-an-entrant = Cette personne ne participe pas à ce tournoi.
refusal-removed = L’organisation a décidé de t’exclure de ce tournoi.
refusal-knocked-out = Tu n’es plus en lice dans ce tournoi.
refusal-tournament-full = Ce tournoi est complet : il compte { $most } places.
refusal-entry-closed = Il est trop tard pour s’y inscrire. `/reversi tournaments` affiche les prochains tournois.
refusal-too-few-players =
    { $joined ->
        [0] Il faut deux joueurs pour commencer, et personne ne s’est encore inscrit.
       *[other] Il faut deux joueurs pour commencer, et il y a seulement { $joined } inscription.
    }
refusal-already-begun = Le tournoi a déjà commencé.
refusal-tournament-over = Ce tournoi est terminé. `/reversi tournaments` affiche les prochains.
refusal-no-result-yet = Cette partie n’a pas encore de résultat à corriger.
refusal-too-late-to-correct = Ce tournoi est terminé depuis plus d’un jour : ses résultats sont définitifs.
refusal-bracket-moved-on = La ronde suivante est déjà appariée : le vainqueur de ce match ne peut plus changer. Son score, si.
refusal-needs-winner = Le match resterait sans vainqueur, et il est trop tard pour le rejouer.
refusal-no-repeat = Ce tournoi n’est pas hebdomadaire.
refusal-not-finished = Ce tournoi n’a pas de classement final.
