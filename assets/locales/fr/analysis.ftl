analysis-description = Étudier une position, avec un score pour chaque coup
analysis-position = Des coups (f5d6c3), une position en texte, un nom d’ouverture ou une partie collée
analysis-file = Un fichier d’une ou plusieurs parties ou positions, 10 Mo au plus
analysis-game = S’il y a plusieurs parties : un numéro ou un nom de joueur
analysis-several-options = Indique `position` ou `file`, mais pas les deux.
analysis-game-alone = `game` choisit une partie dans `file` ou `position` : indique aussi l’un des deux.

analysis-title = **Analyse**
analysis-shared-title = **Analyse** partagée : tout le monde ici peut y jouer
analysis-start = Position de départ
analysis-set-up = Position personnalisée
analysis-move = Coup { $number } : { $colour } a joué **{ $square }**
analysis-variation-move = Coup { $number }, en variante : { $colour } a joué **{ $square }**
analysis-passed = { $colour } doit passer.
analysis-game-move = La partie a continué par **{ $square }**.
analysis-best-line = Meilleure suite : `{ $moves }`
analysis-pass = passe
analysis-key = Chaque nombre est l’avance finale de { $colour } après ce coup ; le meilleur est en doré
analysis-last-by = Dernière modification : { $member }

analysis-depth = profondeur { $depth }
analysis-book = bibliothèque
analysis-exact = exact
analysis-solved = exact ; coups moins bons à profondeur { $depth }
analysis-leads = { $colour } mène d’environ **{ $discs }** ({ $certainty }).
analysis-level = La partie est à peu près égale ({ $certainty }).
analysis-wins = { $colour } gagne de **{ $discs }** avec le meilleur jeu ({ $certainty }).
analysis-draw = Partie nulle avec le meilleur jeu ({ $certainty }).

analysis-waiting = En attente : une autre résolution est en cours…
analysis-deepening = Recherche plus profonde…
analysis-solving = Résolution… Coups calculés : { $solved } sur { $moves }, en { $spent } s sur { $seconds } au plus.
analysis-copy = Les coups, puis la position en texte. `/reversi analyse` accepte les deux.
analysis-copy-board = La position en texte. `/reversi analyse` permet de l’ouvrir.
analysis-no-post = Je ne peux pas publier dans le salon d’où tu as ouvert cet othellier.

button-analyse = Analyser
button-analyse-in-browser = Analyser dans le navigateur
button-back = Reculer
button-forward = Avancer
button-back-to-game = Retour à la partie
button-deeper = Approfondir
button-solve-position = Résoudre
button-stop = Arrêter
button-play-from = Jouer la suite
button-copy = Copier

file-too-large = Ce fichier dépasse la limite de { $megabytes } Mo. Découpe-le, ou n’envoie que les parties qui t’intéressent.
file-not-fetched = Je n’ai pas pu récupérer ce fichier. Renvoie-le-moi.
games-list = J’ai trouvé **{ $total }** parties. Choisis-en une, ou refais l’envoi avec un numéro ou un nom de joueur dans `game`.
games-entry = { $number }. { $dark } contre { $light }
games-entry-unnamed = Partie { $number }
menu-pick-game = Choisir une partie…
record-given =
    { $moves ->
        [one] Le premier coup était imposé et n’est pas évalué.
       *[other] Les { $moves } premiers coups étaient imposés et ne sont pas évalués.
    }
