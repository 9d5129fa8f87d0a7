room-description = Ein Code für Freunde auf jedem Server; sie sehen deinen Namen
join-description = Einen Raum betreten; dein Name ist dort sichtbar
join-code = Der Raumcode
join-not-a-code = Ein Raumcode hat sechs Zeichen, Buchstaben und Ziffern. Frag noch einmal nach, ob er stimmt.
