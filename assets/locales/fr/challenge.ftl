challenge-description = Défier un membre
challenge-opponent = Qui inviter (par défaut : ouvert à tous)
challenge-other-bot = Les autres bots ne peuvent pas appuyer sur mes boutons. Défie un membre, ou joue contre moi avec `/reversi play`.
challenge-in-dm = Personne d’autre ne voit ce MP. Invite quelqu’un avec `/reversi room`, ou joue contre moi avec `/reversi play`.
challenge-hidden = Ici, Discord ne montre mes réponses qu’à toi : personne ne pourrait accepter. `/reversi room` te donne un code à transmettre à ton adversaire.
