challenge-description = Convide um membro para jogar
challenge-opponent = Quem convidar (padrão: qualquer um pode aceitar)
challenge-other-bot = Outros bots não conseguem apertar meus botões. Desafie um membro ou jogue contra mim com `/reversi play`.
challenge-in-dm = Ninguém mais vê esta DM. Convide alguém com `/reversi room` ou jogue contra mim com `/reversi play`.
challenge-hidden = Aqui o Discord só mostra minhas respostas a você, então ninguém poderia aceitar. `/reversi room` gera um código para você passar ao adversário.
