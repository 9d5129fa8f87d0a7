button-post-here = Publier ici
post-here-by = Publié par { $member }
post-here-not-allowed = Tu ne peux pas envoyer de messages dans ce salon, donc je ne peux pas y publier pour toi. Essaie dans un autre.
