challenge-description = Ein Mitglied herausfordern
challenge-opponent = Wen (Standard: alle dürfen annehmen)
challenge-other-bot = Andere Bots können meine Buttons nicht drücken. Fordere ein Mitglied heraus oder spiele mit `/reversi play` gegen mich.
challenge-in-dm = Diese DM sieht sonst niemand. Lade mit `/reversi room` jemanden ein oder spiele mit `/reversi play` gegen mich.
challenge-hidden = Hier zeigt Discord meine Antworten nur dir, also könnte niemand annehmen. `/reversi room` gibt dir einen Code für deinen Gegner.
