button-open-board = Abrir tabuleiro
button-open-activity = Abrir no Discord
button-play-in-browser = Jogar no navegador
button-watch-in-browser = Assistir no navegador

open-board-ready = Seu tabuleiro está pronto.
open-board-launched = Se a Atividade não abrir, use o navegador.
open-board-warning =
    { $minutes ->
        [one] **Não compartilhe o link do botão:** quem o abrir entra como você. Ele funciona uma só vez e expira em { $minutes } minuto.
       *[other] **Não compartilhe o link do botão:** quem o abrir entra como você. Ele funciona uma só vez e expira em { $minutes } minutos.
    }
open-board-watch = Já este pode ser compartilhado, para qualquer pessoa assistir: <{ $link }>
open-board-off = O tabuleiro web está desativado. Os botões abaixo do tabuleiro continuam funcionando.
open-board-no-launch = Não dá para abrir a Atividade aqui. Comece uma partida no chat com `/reversi play`.
