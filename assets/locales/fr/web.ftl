web-full = L’othellier web est complet pour le moment. Tu entreras dès qu’une place se libérera.
web-too-many-pages =
    { $pages ->
        [one] Tu as déjà l’othellier ouvert à { $pages } autre endroit, c’est le maximum. Ferme-le.
       *[other] Tu as déjà l’othellier ouvert à { $pages } autres endroits, c’est le maximum. Fermes-en un.
    }
web-not-identified = Discord n’a pas confirmé ta présence dans cette Activité. Ferme-la et rouvre-la, ou utilise le lien du bouton **Ouvrir l’othellier**.
web-discord-unavailable = Discord ne peut pas confirmer ton identité pour le moment. Réessaie dans un instant, ou utilise le lien du bouton **Ouvrir l’othellier**.
web-round = Ronde { $round } sur { $rounds }
