challenge-description = Sfida un membro del server
challenge-opponent = Chi sfidare (se omesso: può accettare chiunque)
challenge-other-bot = Gli altri bot non possono premere i miei pulsanti. Sfida un membro, o gioca contro di me con `/reversi play`.
challenge-in-dm = Nessun altro vede questo DM. Invita qualcuno con `/reversi room`, o gioca contro di me con `/reversi play`.
challenge-hidden = Qui Discord mostra le mie risposte solo a te, quindi nessuno potrebbe accettare. `/reversi room` ti dà un codice da passare al tuo avversario.
