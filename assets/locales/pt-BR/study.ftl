learn-description = Lições curtas e interativas, das regras à contagem no final
learn-lesson = Qual lição (padrão: onde você parou)
learn-title = Lição { $number }: { $lesson }
learn-entry = { $number }. { $lesson }
learn-position = Posição { $number } de { $positions }
learn-done = Lições concluídas: { $done } de { $lessons }
learn-right = **Isso!**
learn-wrong = Não é **{ $square }**.
learn-lesson-done = Fim desta lição.
learn-all-done = Essa foi a última lição: agora experimente a IA Adaptável ou um problema.
menu-lessons = Outra lição…
button-lesson = Lição: { $lesson }
button-next-lesson = Próxima lição: { $lesson }
button-try-again = Tentar de novo

study-opponent = Treinador
study-opponent-caption = Joga para valer
study-caption-right = Isso!
study-caption-wrong = Não é esse

punishment-reply = A melhor resposta do { $colour } é **{ $square }**.
punishment-pass = Aí o { $colour } tem que passar.
punishment-line = A melhor continuação é `{ $moves }`.
punishment-numbered = Os números nas peças indicam a ordem dos lances
punishment-end = A partida terminaria com Preto { $dark }, Branco { $light }.

retry-title = Tente de novo
retry-puzzle-title = Um problema de uma partida sua
retry-move = Lance { $number } da partida
retry-task = Aqui foi jogado { $played }. **Ache um lance melhor para o { $colour }.**
retry-best = **{ $square }** é o melhor lance!
retry-as-good = **{ $square }** não fica atrás de nenhum outro lance!
retry-better =
    { $discs ->
        [one] **{ $square }** é melhor que o lance da partida, mas ainda custa cerca de { $discs } peça no placar final.
       *[other] **{ $square }** é melhor que o lance da partida, mas ainda custa cerca de { $discs } peças no placar final.
    }
retry-no-better =
    { $discs ->
        [one] **{ $square }** custa cerca de { $discs } peça no placar final.
       *[other] **{ $square }** custa cerca de { $discs } peças no placar final.
    }
retry-answer = O melhor lance é **{ $square }**.
retry-key = Cada número é a vantagem que você pode esperar no fim da partida, após aquele lance e a melhor continuação
button-show-best = Mostrar o melhor lance
button-play-on = Jogar a partir daqui
button-back-to-review = Voltar à revisão
button-next-puzzle = Próximo problema
button-own-puzzle = Meus erros

progress-title = Seu progresso
button-progress = Meu progresso
progress-own-puzzles =
    { $count ->
        [0] Revise suas partidas, e seus erros viram problemas para resolver.
        [one] { $count } erro seu virou um problema para resolver.
       *[other] { $count } erros seus viraram problemas para resolver.
    }
progress-step = IA Adaptável: { $step }
progress-accuracy = Precisão nas partidas revisadas, da mais antiga à mais recente: { $listed }
progress-rising =
    { $games ->
        [one] Em alta: de { $before } para { $now }
       *[other] Em alta: de { $before } para { $now } nas últimas { $games } partidas
    }
progress-falling =
    { $games ->
        [one] Em queda: de { $before } para { $now }
       *[other] Em queda: de { $before } para { $now } nas últimas { $games } partidas
    }
progress-steady = Estável em { $now }
progress-commonest =
    { $times ->
        [one] Erro mais comum: { $kind } ({ $times } vez)
       *[other] Erro mais comum: { $kind } ({ $times } vezes)
    }

advice-goal = **Vence quem acabar com mais peças.** Você é o { $colour }: jogue num círculo para cercar e virar as do rival.
advice-losses = Fase difícil? Uma mudança pode ajudar.
advice-out-of-time = Seu tempo acabou. Quer jogar com mais tempo?
button-first-lesson = Primeira lição
button-easier = Um adversário mais fácil
button-more-time = Mais tempo: { $clock }
