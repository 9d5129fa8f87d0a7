refusal-unknown-game = Não encontrei essa partida. Comece uma nova com `/reversi play`.
refusal-not-a-player = Esta partida é de outra pessoa. Comece a sua com `/reversi play` ou `/reversi challenge`.
refusal-not-your-turn = Ainda não é sua vez. O tabuleiro muda quando seu adversário jogar.
refusal-outdated = A partida já avançou. Olhe o tabuleiro e tente de novo.
refusal-game-over = Essa partida já terminou. Comece outra com `/reversi play` ou `/reversi challenge`.
refusal-too-late = Seu tempo acabou antes desse lance, então a partida terminou.
refusal-level-fixed = Depois do seu primeiro lance, o nível fica fixo. Para mudá-lo, termine esta partida ou desista.
refusal-own-invitation = Esse convite é seu. Espere um adversário ou aperte Cancelar.
refusal-not-invited = Esse convite é para outra pessoa. Faça o seu com `/reversi challenge`.
refusal-not-the-host = Só quem fez este convite pode cancelá-lo.
refusal-invitation-expired = Esse convite expirou. Faça outro com `/reversi challenge`.
refusal-invitation-taken = Esse convite já foi aceito. Faça outro com `/reversi challenge`.
refusal-invitation-withdrawn = Esse convite foi cancelado. Faça outro com `/reversi challenge`.
refusal-already-waiting = Você já está esperando um adversário. Cancele essa busca para começar outra.
refusal-wrong-code = Nenhuma sala tem esse código. Confira com quem convidou você.
refusal-code-expired = Esse código expirou ou foi cancelado. Gere outro com `/reversi room`.
refusal-code-used = Esse código já foi usado. Gere outro com `/reversi room`.
refusal-own-code = Essa sala é sua. Passe o código para quem vai jogar com você.
refusal-cross-server-off = Este servidor desativou as partidas entre servidores. Peça ao seu adversário para jogar daqui, ou jogue pela sua DM comigo.
refusal-cross-server-off-for-opponent = O servidor do seu adversário desativou as partidas entre servidores. Jogue de lá ou peça que comece em outro lugar.
refusal-opponents-channel-closed = Não é mais possível começar partidas no canal onde seu adversário está esperando. Peça que comece em outro.
refusal-nobody-to-ask = Não há um membro do outro lado para responder.
refusal-own-offer = Sua proposta está de pé. Quem responde é seu adversário.
refusal-offer-lapsed = Essa proposta expirou. Você pode fazer a sua.
refusal-still-playing = Essa partida ainda está em andamento. Tente de novo quando ela terminar.
refusal-rematch-too-late = Essa partida terminou há tempo demais para uma revanche. Use `/reversi challenge` ou `/reversi room`.
refusal-rematch-taken = A revanche já começou. Veja com `/reversi board`.
refusal-no-help-between-members = Só dá para pedir dicas e desfazer lances em partidas contra a IA.
refusal-nothing-to-undo = Você ainda não tem lance para desfazer.
refusal-live-position = Isso mostraria minha avaliação de uma posição de uma partida em andamento. Tente de novo quando ela terminar.
refusal-todays-puzzle = Esse é o problema de hoje, ou algo muito próximo dele. Amanhã dá para analisar; `/reversi puzzle` mostra a solução depois que você tentar.
refusal-playing-counted-game = Você está em uma partida que conta, então fica sem o motor até ela terminar. Volte a ela com `/reversi board`.
refusal-analysis-busy = Há posições demais em análise agora. Tente de novo em instantes.
refusal-analysis-spent = Você já usou sua cota de tempo do motor por enquanto. Ela volta em poucos minutos.
refusal-solve-running = Ainda estou calculando sua última posição. Pare o cálculo ou espere terminar.
refusal-too-many-empties = Eu resolvo posições com até { $empties } casas vazias e algum lance por jogar.
refusal-solve-out-of-time = Não deu tempo de resolver essa posição. Faça um ou dois lances e resolva a partir daí.
refusal-solve-stopped = Cálculo interrompido.
refusal-only-a-position = Isso é uma posição sem lances, então não há o que revisar. Abra com `/reversi analyse`.
refusal-import-running = Ainda estou lendo seu último arquivo. Tente de novo em instantes.
refusal-imports-busy = Há arquivos demais sendo lidos agora. Tente de novo em instantes.
refusal-upload-failed = Esse arquivo não chegou inteiro em um minuto ou passa de 10 MB. Envie de novo.
refusal-unknown-line = Esses lances não formam uma partida. Abra uma posição ou comece do início.
refusal-file-forgotten = Não tenho mais esse arquivo. Envie de novo.
refusal-no-such-game =
    { $games ->
        [one] Há uma só partida aí, e ela não tem esse número nem esse jogador.
       *[other] Nenhuma dessas { $games } partidas tem esse número ou jogador.
    }
refusal-review-running = Sua última revisão ainda está em andamento. Peça de novo quando ela chegar.
refusal-reviews-busy = Há revisões demais na fila. Tente de novo em alguns minutos.
refusal-nothing-to-review = Essa partida terminou sem nenhum lance, então não há o que revisar.
refusal-puzzle-coming = Seu problema ainda está sendo criado. Ele chega em instantes.
refusal-puzzles-busy = Há problemas demais sendo criados. Tente de novo em um minuto.
refusal-export-running = Essa exportação já está em andamento. Aguarde os arquivos.
refusal-exports-busy = Há exportações demais na fila. Tente de novo em alguns minutos.
refusal-no-own-puzzle = Não há nenhum erro seu para resolver. Aperte **Revisar** em uma partida que você jogou, e os erros dela viram problemas.
refusal-nothing-to-try = Não há lance para achar aí.
refusal-unknown-study-link = Esse link não leva a nenhuma lição nem problema. Talvez esteja cortado.
refusal-puzzle-gone = Esse problema já foi encerrado. Peça outro com `/reversi puzzle`.
refusal-square-taken = Lance ilegal: a casa { $square } está ocupada.
refusal-no-flips = Lance ilegal: { $square } não vira nenhuma peça.
refusal-too-many-games =
    { $games ->
        [one] Você tem { $games } partida em andamento, que é o máximo. Termine-a ou use `/reversi resign`.
       *[other] Você tem { $games } partidas em andamento, que é o máximo. Termine uma ou use `/reversi resign`.
    }
refusal-opponent-has-too-many-games =
    { $games ->
        [one] Essa pessoa tem { $games } partida em andamento. Tente de novo quando ela terminar.
       *[other] Essa pessoa tem { $games } partidas em andamento. Tente de novo quando ela terminar uma.
    }
refusal-too-many-wrong-codes =
    { $minutes ->
        [one] Muitos códigos errados. Tente de novo em { $minutes } minuto.
       *[other] Muitos códigos errados. Tente de novo em { $minutes } minutos.
    }
refusal-channel-closed = Neste servidor, as partidas só começam em certos canais.
refusal-open-channels = Neste servidor, as partidas começam em { $channels }.
refusal-self-challenge = Você não pode se desafiar. Indique outro membro ou jogue contra mim com `/reversi play`.
refusal-finished-opening = Essa `opening` é uma partida encerrada. Deixe alguns lances por jogar.
refusal-unknown-review = Não encontrei essa revisão. Refaça com `/reversi review`.
refusal-not-a-manager = Isso exige a permissão Gerenciar servidor.
refusal-too-many-channels =
    { $channels ->
        [one] Na lista cabe no máximo { $channels } canal. Tire um antes.
       *[other] Na lista cabem no máximo { $channels } canais. Tire um antes.
    }
refusal-too-fast = Assim é rápido demais para mim. Espere alguns segundos; seus lances continuam funcionando.
refusal-dead-link = Esse link já foi usado ou expirou. Aperte **Abrir tabuleiro** no Discord para receber outro.
refusal-session-ended = Sua sessão terminou. Aperte **Abrir tabuleiro** no Discord para voltar.
refusal-unknown-watch-link = Esse link para assistir não leva a nenhuma partida. Confira se está inteiro; a partida também pode ter sido apagada.
refusal-other-channel = Essa partida não é sua nem deste canal.
refusal-private-game = Partidas privadas não têm link para assistir.
refusal-not-present = Essa pessoa ainda está entrando nesta Atividade. Tente de novo em instantes.
refusal-no-tournament-rematch = Partida de torneio não tem revanche. Comece uma à parte com `/reversi challenge`.
refusal-too-many-bands = Um servidor pode ter no máximo { $bands } faixas de rating. Remova uma antes.

refusal-unknown-tournament = Não encontrei esse torneio. `/reversi tournaments` lista os deste servidor.
refusal-not-an-organiser = Isso é para a organização: exige a permissão Gerenciar eventos.
refusal-too-many-tournaments = Este servidor tem { $most } torneios marcados ou em andamento, que é o máximo. Espere um terminar ou use `/reversi-tournament cancel`.
refusal-tournament-name = O torneio precisa de um `name` de 1 a { $most } caracteres.
refusal-rounds-without-swiss = Só o Suíço aceita `rounds`. Nos outros formatos, isso depende dos jogadores ou do tempo.
refusal-minutes-without-arena = Só a arena aceita `minutes`. Tire essa opção ou escolha `format: Arena`.
refusal-pause-without-rounds = Arenas e ligas não têm rodadas, então não aceitam `pause`. Tire essa opção.
refusal-slow-arena = A arena precisa de um `clock` de menos de um dia por lance.
refusal-repeat-without-start = Para usar `repeat`, informe um horário em `starts`, como `Friday 19:30 Europe/Paris`.
refusal-roles-off = Os cargos estão desativados neste servidor. A administração pode ativá-los com `/reversi-admin roles enabled: True`.
refusal-already-in = Você já está participando.
refusal-not-in = Você não está jogando este torneio.
refusal-not-an-entrant = Essa pessoa não está nesse torneio.
refusal-removed = A organização removeu você deste torneio.
refusal-knocked-out = Você não avançou e está fora deste torneio.
refusal-tournament-full = Este torneio está lotado: são { $most } vagas.
refusal-entry-closed = Não dá mais tempo de entrar neste torneio. Veja os próximos em `/reversi tournaments`.
refusal-too-few-players =
    { $joined ->
        [0] São necessários dois jogadores para começar, e ninguém se inscreveu ainda.
       *[other] São necessários dois jogadores para começar, e só { $joined } se inscreveu.
    }
refusal-already-begun = O torneio já começou.
refusal-tournament-over = Esse torneio já terminou. Veja os próximos em `/reversi tournaments`.
refusal-no-result-yet = Essa partida ainda não tem resultado para corrigir.
refusal-too-late-to-correct = Esse torneio terminou há mais de um dia, então os resultados são definitivos.
refusal-bracket-moved-on = A rodada seguinte já foi emparceirada, então o vencedor desse confronto não pode mais mudar. O placar pode.
refusal-needs-winner = Isso deixaria o confronto sem vencedor, e é tarde demais para uma partida de desempate.
refusal-no-repeat = Esse torneio não se repete.
refusal-not-finished = Esse torneio não tem classificação final.
