button-open-board = Ouvrir l’othellier
button-open-activity = Ouvrir dans Discord
button-play-in-browser = Jouer dans le navigateur
button-watch-in-browser = Regarder dans le navigateur

open-board-ready = Ton othellier est prêt.
open-board-launched = Si l’Activité ne s’ouvre pas, utilise ton navigateur.
open-board-warning =
    { $minutes ->
        [one] **Ne partage pas le lien du bouton :** il ouvre une session en ton nom. Il ne sert qu’une fois, et expire dans { $minutes } minute.
       *[other] **Ne partage pas le lien du bouton :** il ouvre une session en ton nom. Il ne sert qu’une fois, et expire dans { $minutes } minutes.
    }
open-board-watch = Celui-ci permet à tout le monde de regarder, et se partage sans risque : <{ $link }>
open-board-off = L’othellier web est désactivé. Les boutons sous la partie fonctionnent toujours.
open-board-no-launch = L’Activité ne peut pas s’ouvrir ici. `/reversi play` lance une partie dans le salon.
