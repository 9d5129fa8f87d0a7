room-description = Ouvrir une table avec un code, valable sur tout serveur ; ton adversaire verra ton nom
join-description = Rejoindre une table ; ton adversaire verra ton nom
join-code = Le code de la table
join-not-a-code = Le code d’une table compte six caractères, lettres ou chiffres. Vérifie-le auprès de ton adversaire.
