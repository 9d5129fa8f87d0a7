match-description = Affronter quelqu’un qui attend, sur tout serveur ; cette personne verra ton nom
button-keep-waiting = Attendre quelqu’un
