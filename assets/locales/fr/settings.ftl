settings-description = Mentions, thème, langue et confidentialité
settings-intro = **Tes paramètres** sont enregistrés dès que tu les choisis.
    -# Un othellier partagé par deux membres prend le thème de Noir, ou le contraste élevé si l’un des deux l’a choisi.
settings-sample-caption = Aperçu
settings-sample-opponent = Adversaire
menu-setting = Choisir…
setting-pings-servers = Mentions : oui, sauf en MP avec le bot
setting-pings-everywhere = Mentions : oui, même en MP avec le bot
setting-pings-off = Mentions : non
setting-classic = Othellier : Classique
setting-ocean = Othellier : Océan
setting-walnut = Othellier : Noyer
setting-contrast = Othellier : Contraste élevé
setting-listed = Classements globaux : y figurer
setting-unlisted = Classements globaux : ne pas y figurer
setting-named = Autres serveurs : afficher mon nom
setting-anonymous = Autres serveurs : masquer mon nom
button-language = Langue : { $language }
setting-language-discord = Celle de Discord
settings-language = **Ta langue** s’applique à mes réponses privées et à tes propres othelliers.
    -# Les messages communs d’un salon sont dans la langue du serveur ou, à défaut, dans celle de la personne qui les a lancés.
button-end-sessions = Fermer mes sessions web
settings-sessions-ended = Toutes tes sessions sur l’othellier web sont fermées, et tes liens inutilisés ne fonctionnent plus.
