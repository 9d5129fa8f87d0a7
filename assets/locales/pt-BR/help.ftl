help-description = Como jogar, regras e dicas
menu-help = Mais ajuda…
help-contact = **Quem mantém este bot**
    { $contact }
help-level = **{ $level }**
    { $summary }.

help-playing-title = Como jogar
help-playing =
    Cerque uma linha de peças do adversário entre duas suas, e elas viram para a sua cor. Vence quem tiver mais peças no fim. `/reversi learn` ensina no tabuleiro, em lições curtas.

    { "" }**Comece uma partida**
    `/reversi play` contra a IA
    `/reversi challenge` contra um membro daqui
    `/reversi match` contra qualquer pessoa, de qualquer lugar
    `/reversi room` e `/reversi join` contra um amigo de outro lugar

    { "" }**Jogue**
    Cada casa em que você pode jogar tem um círculo com o nome dela. Toque no botão com esse nome ou digite `/reversi move`. O relógio padrão é de { $clock }; se o tempo acabar, você perde.

    O resto está no menu: regras, tabuleiro, treino, resultados, torneios, como gerenciar um clube e seus dados. Guardo seu nome, suas partidas e suas configurações até você usar `/reversi forget`.

help-rules-title = Regras
help-rules-picture = O Preto jogou f5. A peça branca em e5 ficou cercada entre f5 e d5, e por isso virou. Agora o Branco pode jogar em qualquer casa com círculo.
help-rules =
    1. O tabuleiro tem 8×8 casas e começa com quatro peças no centro. O Preto joga primeiro.
    2. Ponha uma peça em uma casa vazia de modo que, entre ela e outra peça sua, fique uma linha reta e contínua de peças do adversário. Vale na horizontal, na vertical e na diagonal.
    3. Todas as peças cercadas assim viram, nas oito direções ao mesmo tempo. As peças viradas não fazem outras virarem.
    4. Todo lance precisa virar pelo menos uma peça. Se não houver lance assim, você passa a vez, e eu faço isso por você. Não é permitido passar por vontade própria.
    5. A partida termina quando nenhum dos lados pode jogar, em geral com o tabuleiro cheio. Vence quem tiver mais peças; se o número for igual, é empate.

    Se sobrarem casas vazias no fim, elas vão para o vencedor no placar de torneio.

    { "" }**De onde vem**
    O Reversi surgiu na Inglaterra na década de 1880; tanto Lewis Waterman quanto John Mollett diziam tê-lo inventado. Goro Hasegawa deu ao jogo a posição inicial fixa de hoje no Japão, onde ele foi lançado como Othello em 1973.

help-board-title = O tabuleiro
help-board =
    { "" }**Entenda o tabuleiro**
    Um ponto dourado marca o último lance de cada lado, e um aro dourado, o mais recente. Um losango marca as peças que acabaram de virar.

    { "" }**Posso tocar direto no tabuleiro?**
    Sim, se ele tiver o botão **Abrir tabuleiro**. A mesma partida abre em uma página ao vivo, e você pode voltar ao chat a qualquer lance.

    { "" }**Onde foi parar meu tabuleiro?**
    `/reversi board` posta o tabuleiro de novo. Em um canal movimentado, comece com `where: Tópico` ou, contra a IA, com `where: Privado`.

help-levels-title = Níveis da IA
help-levels =
    { $levels }

    No começo, o Adaptável pula vários degraus; depois, vai de um em um. Partida amistosa ou vitória com ajuda não muda o degrau.

    Todos os níveis variam os lances, então a mesma sequência vencedora não funciona duas vezes. `/reversi play` lembra seu último nível, e você pode mudá-lo no menu abaixo de uma partida nova ou encerrada.

    Para uma posição que ninguém sabe de cor, escolha `opening: Equilibrada`: oito lances aleatórios que deixam a partida em igualdade. Ou digite o nome de uma abertura, como `Tiger`, para treiná-la.

help-coach-title = Treino
help-coach =
    { "" }**Posso trazer uma partida de outro lugar?**
    Sim: cole-a em `/reversi review` ou `/reversi analyse`, ou anexe-a em `file`.

    { "" }**Dica e Desfazer custam alguma coisa?**
    Se você usar um dos dois, a partida conta como “com ajuda”: a vitória fica fora das suas estatísticas, e a derrota ainda conta.

help-records-title = Resultados e rating
help-records =
    { "" }**Por que meu rating tem um ponto de interrogação?**
    Ele é provisório durante mais ou menos as doze primeiras partidas contra membros. Partidas contra a IA são contadas por nível e nunca mudam o rating. Uma partida entre servidores só muda seu rating global.

    { "" }**Por que uma partida não contou?**
    Se ela termina antes de ambos jogarem, é anulada. Uma amistosa não muda o rating e, contra a IA, não conta para nada. São amistosas as partidas com uma `opening` digitada por você e as que vêm depois de dez ranqueadas da mesma dupla em um dia.

    { "" }**Posso guardar uma partida?**
    { "" }**Compartilhar** dá os lances e um GIF, e **Exportar**, em `/reversi history`, dá todas as suas partidas em PGN.

help-tournaments-title = Torneios
help-tournaments =
    `/reversi tournaments` lista os deste servidor. Aperte **Participar** no cartão de um torneio, e eu menciono você em cada tabuleiro seu. **Minha partida** também leva até lá.

    Faça seu primeiro lance em até dois minutos, ou em até um dia se o relógio for de dias. Senão, você perde por W.O. e sai do torneio; **Participar** traz você de volta. W.O., desistência e derrota por tempo valem 0–64.

    { "" }**Suíço.** A cada rodada, você enfrenta alguém diferente com pontuação parecida. O desempate é pelo quociente de Brightwell: suas peças, mais um bônus pelos pontos dos seus adversários.
    { "" }**Todos contra todos.** Você enfrenta todo mundo. Com relógio de dias, é uma liga, com todas as partidas abertas ao mesmo tempo.
    { "" }**Mata-mata.** Perdeu, está fora. Se der empate, joga-se mais uma partida; com novo empate, avança o melhor cabeça de chave.
    { "" }**Arena.** Você recebe um novo adversário assim que fica livre. A vitória vale 2 pontos e o empate, 1; após duas vitórias seguidas, valem o dobro.

    Quem pode gerenciar eventos pode criar torneios: `/reversi-tournament create` só precisa de um nome.

help-club-title = Gerenciar um clube

help-strategy-title = Dicas de estratégia
help-strategy =
    { "" }**Tome os cantos.** Uma peça no canto nunca pode ser virada, e dá firmeza às bordas ao lado.

    { "" }**Fique longe dos cantos vazios.** As casas vizinhas, principalmente b2, g2, b7 e g7, costumam entregar o canto ao adversário.

    { "" }**Vire poucas peças no começo.** O placar diz pouco até os últimos lances. Ter menos peças muitas vezes é ter mais opções.

    { "" }**Fique no centro.** Peças que tocam casas vazias dão lances ao adversário. Deixe para ele só os ruins.

    { "" }**Jogue por último em cada região.** Perto do fim, jogue nas regiões com número ímpar de casas vazias.

    Pratique cada uma destas dicas em `/reversi learn`.

help-questions-title = Perguntas frequentes
help-questions =
    { "" }**Isto é Othello?**
    Sim: o tabuleiro, a posição inicial e as regras são os dos torneios de Othello. Reversi é o nome mais antigo do jogo, e Othello é uma marca registrada, cujos donos não têm relação com este bot.

    { "" }**Por que minha vez foi pulada?**
    Você não tinha nenhum lance que virasse uma peça, então passou.

    { "" }**Posso ter mais tempo?**
    Escolha um `clock` de até 3 dias por lance. Em partidas lentas contra membros, eu menciono você quando chega sua vez.

    { "" }**Por que não recebi menção na DM?**
    Na sua DM comigo, as menções ficam desativadas até você permiti-las em `/reversi settings`. Na DM com um amigo, o Discord só me deixa mencionar por uns quinze minutos depois do último toque.

    { "" }**Posso jogar em outro idioma?**
    Eu sigo o idioma do seu Discord ou o que você escolher em `/reversi settings`. Em `/reversi-admin settings`, a administração define o idioma do que todo o canal vê.

    { "" }**E se o bot reiniciar?**
    Sua partida e os botões continuam funcionando, e você recebe de volta o tempo perdido.

    { "" }**Posso jogar várias partidas ao mesmo tempo?**
    Sim, até { $games }.

help-privacy-title = Seus dados
help-privacy =
    { "" }**O que eu guardo**
    Seu ID e seu nome no Discord, suas partidas, com o servidor e o horário de cada uma, suas estatísticas, seus resultados em torneios, seu idioma e suas configurações. Para treinar você, guardo também suas lições concluídas, seu degrau no Adaptável, seus problemas, a precisão e os erros das suas últimas 50 partidas revisadas (de onde saem seus próprios problemas) e os nomes dos jogadores das últimas 200 partidas que você me enviou. Se você abrir o tabuleiro web, guardo essa sessão e o canal dela por um dia após o último uso. Não consigo ler suas mensagens.

    { "" }**Quem vê**
    Seus adversários veem seu nome, mesmo em outros servidores, assim como qualquer pessoa que abra um ranking global. Em `/reversi settings` você pode ocultá-lo e sair desses rankings. `/reversi stats` mostra a qualquer pessoa suas estatísticas, seu progresso e suas aberturas mais jogadas. Os membros de um servidor podem consultar as partidas públicas jogadas nele, e a administração pode exportá-las. Seu nome aparece nos torneios do servidor e pode aparecer nos anúncios. Qualquer pessoa que tenha o link para assistir a uma partida pública pode vê-la, com seu nome, a menos que você o oculte.

    { "" }**Por quanto tempo**
    Até você usar `/reversi forget`, que apaga seus dados na hora. Seus adversários ficam com os resultados deles, contra “ex-participante”, e as mensagens já postadas continuam no Discord. Para que apagar os dados não sirva para burlar as regras, guardo seu ID onde a administração tirou você dos rankings e, por um dia, os horários das suas partidas ranqueadas, sob um hash dos IDs dos dois jogadores.
