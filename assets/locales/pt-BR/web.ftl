web-full = O tabuleiro web está lotado agora. Você entra assim que houver vaga.
web-too-many-pages =
    { $pages ->
        [one] Você está com o tabuleiro aberto em { $pages } outro lugar, que é o máximo. Feche-o.
       *[other] Você está com o tabuleiro aberto em outros { $pages } lugares, que é o máximo. Feche um deles.
    }
web-not-identified = O Discord não confirmou que você está nesta Atividade. Feche e abra de novo, ou use o link de **Abrir tabuleiro**.
web-discord-unavailable = O Discord não consegue confirmar quem você é agora. Tente de novo em instantes ou use o link de **Abrir tabuleiro**.
web-round = Rodada { $round } de { $rounds }
