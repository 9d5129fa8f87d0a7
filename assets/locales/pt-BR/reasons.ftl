why-gives-corner =
    { $who ->
        [reader] Isso deixa o adversário tomar o canto { $corner }.
       *[other] Isso deixa o { $opponent } tomar o canto { $corner }.
    }
why-gives-corner-by-force =
    { $who ->
        [reader] Isso deixa o adversário ganhar o canto { $corner } em breve, jogue você o que jogar.
       *[other] Isso deixa o { $opponent } ganhar o canto { $corner } em breve, jogue o { $colour } o que jogar.
    }
why-loses-corner-later =
    { $who ->
        [reader] Assim, com os melhores lances, o adversário chega ao canto { $corner } um pouco mais adiante.
       *[other] Assim, com os melhores lances, o { $opponent } chega ao canto { $corner } um pouco mais adiante.
    }
why-misses-corner = O lance perde a chance de tomar o canto { $corner }.
why-misses-corner-by-force =
    { $who ->
        [reader] O lance deixa escapar um jeito de ganhar o canto { $corner } que o adversário não teria como impedir.
       *[other] O lance deixa escapar um jeito de ganhar o canto { $corner } que o { $opponent } não teria como impedir.
    }
why-beside-lost-corner =
    { $who ->
        [reader] A peça fica ao lado do canto vazio { $corner }, que o adversário depois ganha com os melhores lances.
       *[other] A peça fica ao lado do canto vazio { $corner }, que o { $opponent } depois ganha com os melhores lances.
    }
why-beside-empty-corner =
    { $who ->
        [reader] A peça fica junto ao canto vazio { $corner }, na diagonal, o que pode abrir caminho para o adversário.
       *[other] A peça fica junto ao canto vazio { $corner }, na diagonal, o que pode abrir caminho para o { $opponent }.
    }
why-allows-wedge =
    { $who ->
        [reader] Isso deixa o adversário fazer uma cunha em { $square }, entre duas peças suas na borda.
       *[other] Isso deixa o { $opponent } fazer uma cunha em { $square }, entre duas peças do { $colour } na borda.
    }
why-loses-edge =
    { $who ->
        [reader] Assim, com os melhores lances, a maior parte da borda de { $from } a { $to } fica de vez com o adversário.
       *[other] Assim, com os melhores lances, a maior parte da borda de { $from } a { $to } fica de vez com o { $opponent }.
    }
why-gives-stable-discs =
    { $who ->
        [reader] Isso deixa o adversário ganhar peças que nunca mais podem ser viradas.
       *[other] Isso deixa o { $opponent } ganhar peças que nunca mais podem ser viradas.
    }
why-misses-stable-discs = O lance perde a chance de ganhar mais peças que nunca podem ser viradas.
why-must-pass =
    { $who ->
        [reader] Isso esgota suas opções: com os melhores lances, você logo tem que passar.
       *[other] Isso esgota as opções do { $colour }: com os melhores lances, ele logo tem que passar.
    }
why-few-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Após a melhor resposta, você fica sem lance; com o lance certo, teria { $instead } opções.
                [one] Após a melhor resposta, você fica com uma só opção; com o lance certo, teria { $instead }.
               *[other] Após a melhor resposta, você fica com { $moves } opções; com o lance certo, teria { $instead }.
            }
       *[other]
            { $moves ->
                [0] Após a melhor resposta, o { $colour } fica sem lance; com o lance certo, teria { $instead } opções.
                [one] Após a melhor resposta, o { $colour } fica com uma só opção; com o lance certo, teria { $instead }.
               *[other] Após a melhor resposta, o { $colour } fica com { $moves } opções; com o lance certo, teria { $instead }.
            }
    }
why-few-safe-moves =
    { $who ->
        [reader]
            { $moves ->
                [0] Após a melhor resposta, você só tem lances ao lado de um canto vazio.
                [one] Após a melhor resposta, você tem uma opção não vizinha de canto vazio; com o lance certo, teria { $instead }.
               *[other] Após a melhor resposta, você tem { $moves } opções não vizinhas de canto vazio; com o lance certo, teria { $instead }.
            }
       *[other]
            { $moves ->
                [0] Após a melhor resposta, o { $colour } só tem lances ao lado de um canto vazio.
                [one] Após a melhor resposta, o { $colour } tem uma opção não vizinha de canto vazio; com o lance certo, teria { $instead }.
               *[other] Após a melhor resposta, o { $colour } tem { $moves } opções não vizinhas de canto vazio; com o lance certo, teria { $instead }.
            }
    }
why-fewer-moves-than-opponent =
    { $who ->
        [reader] Isso dá { $theirs } opções ao adversário e, após a melhor resposta, deixa você com apenas { $moves }.
       *[other] Isso dá { $theirs } opções ao { $opponent } e, após a melhor resposta, deixa o { $colour } com apenas { $moves }.
    }
why-few-moves-later =
    { $who ->
        [reader]
            { $moves ->
                [one] Isso reduz suas opções: com os melhores lances, você logo fica sem escolha.
               *[other] Isso reduz suas opções: com os melhores lances, você logo fica com apenas { $moves }.
            }
       *[other]
            { $moves ->
                [one] Isso reduz as opções do { $colour }: com os melhores lances, ele logo fica sem escolha.
               *[other] Isso reduz as opções do { $colour }: com os melhores lances, ele logo fica com apenas { $moves }.
            }
    }
why-many-replies =
    { $who ->
        [reader]
            { $instead ->
                [0] Isso dá { $moves } opções ao adversário; o lance certo o obriga a passar.
               *[other] Isso dá { $moves } opções ao adversário; o lance certo dá apenas { $instead }.
            }
       *[other]
            { $instead ->
                [0] Isso dá { $moves } opções ao { $opponent }; o lance certo o obriga a passar.
               *[other] Isso dá { $moves } opções ao { $opponent }; o lance certo dá apenas { $instead }.
            }
    }
why-builds-wall =
    { $who ->
        [reader] Isso cria uma parede: uma cadeia de peças suas junto a casas vazias, que ajuda o adversário a achar lances.
       *[other] Isso cria uma parede: uma cadeia de peças do { $colour } junto a casas vazias, que ajuda o { $opponent } a achar lances.
    }
why-flips-outer-discs = O lance vira peças externas, que tocam casas vazias; o lance certo é silencioso e só vira internas.
why-even-region =
    { $who ->
        [reader] Você entra primeiro em uma região par, de { $squares } casas vazias, então o adversário joga por último nela.
       *[other] O lance entra primeiro em uma região par, de { $squares } casas vazias, então o { $opponent } joga por último nela.
    }

merit-only-move = É o único lance válido.
merit-takes-corner = O lance toma o canto { $corner }, que nunca pode ser virado.
merit-forces-pass =
    { $who ->
        [reader] O adversário fica sem lance, então você joga de novo.
       *[other] O { $opponent } fica sem lance, então o { $colour } joga de novo.
    }
merit-wins-corner-by-force =
    { $who ->
        [reader] Assim você pode ganhar o canto { $corner } em breve, jogue o adversário o que jogar.
       *[other] Assim o { $colour } pode ganhar o canto { $corner } em breve, jogue o { $opponent } o que jogar.
    }
merit-wedges =
    { $who ->
        [reader] É uma cunha entre duas peças do adversário na borda.
       *[other] É uma cunha entre duas peças do { $opponent } na borda.
    }
merit-only-safe-move =
    { $who ->
        [reader] É o único lance que não deixa o adversário tomar um canto de imediato.
       *[other] É o único lance que não deixa o { $opponent } tomar um canto de imediato.
    }
merit-defends-corner =
    { $who ->
        [reader] Isso impede o adversário de tomar o canto { $corner } no lance seguinte.
       *[other] Isso impede o { $opponent } de tomar o canto { $corner } no lance seguinte.
    }
merit-makes-stable-discs = O lance ganha peças que nunca mais podem ser viradas.
merit-fills-region =
    { $who ->
        [reader] O lance ocupa a última casa vazia de uma região antes do adversário.
       *[other] O lance ocupa a última casa vazia de uma região antes do { $opponent }.
    }
merit-odd-region =
    { $who ->
        [reader] Você entra primeiro em uma região ímpar, de { $squares } casas vazias, e joga por último nela.
       *[other] O { $colour } entra primeiro em uma região ímpar, de { $squares } casas vazias, e joga por último nela.
    }
merit-wins = O lance vence por { $own }–{ $other } se os dois lados jogarem o melhor daqui em diante.
merit-fewest-replies =
    { $who ->
        [reader]
            { $moves ->
                [one] O adversário fica com um único lance possível.
               *[other] O adversário fica com o menor número possível de opções: { $moves }.
            }
       *[other]
            { $moves ->
                [one] O { $opponent } fica com um único lance possível.
               *[other] O { $opponent } fica com o menor número possível de opções: { $moves }.
            }
    }
merit-quiet = É um lance silencioso: só vira peças internas, que não tocam casas vazias.
merit-wins-corner-later =
    { $who ->
        [reader] Assim, com os melhores lances, você ganha o canto { $corner } um pouco mais adiante.
       *[other] Assim, com os melhores lances, o { $colour } ganha o canto { $corner } um pouco mais adiante.
    }
merit-smallest-frontier =
    { $who ->
        [reader] Isso deixa o mínimo possível de peças suas expostas junto a casas vazias.
       *[other] Isso deixa o mínimo possível de peças do { $colour } expostas junto a casas vazias.
    }
merit-keeps-moves =
    { $who ->
        [reader] Isso mantém suas opções: seja qual for a resposta, você tem pelo menos { $moves } lances.
       *[other] Isso mantém as opções: seja qual for a resposta, o { $colour } tem pelo menos { $moves } lances.
    }
merit-gives-no-corner =
    { $who ->
        [reader] Isso mantém o adversário fora dos cantos por enquanto, o que nem todo lance faz.
       *[other] Isso mantém o { $opponent } fora dos cantos por enquanto, o que nem todo lance faz.
    }
merit-few-replies =
    { $who ->
        [reader] Isso deixa menos opções ao adversário do que a maioria dos outros lances.
       *[other] Isso deixa menos opções ao { $opponent } do que a maioria dos outros lances.
    }
merit-small-frontier =
    { $who ->
        [reader] Isso deixa menos peças suas expostas junto a casas vazias do que a maioria dos lances.
       *[other] Isso deixa menos peças do { $colour } expostas junto a casas vazias que a maioria dos lances.
    }
merit-central = A peça fica perto do centro do tabuleiro, um bom lugar no começo da partida.
merit-clear-of-corners = O lance evita as casas arriscadas ao lado dos cantos vazios.
merit-best-result =
    { $who ->
        [reader] Com os melhores lances, a partida acaba em { $own }–{ $other }, o máximo que você consegue daqui.
       *[other] Com os melhores lances, a partida acaba em { $own }–{ $other }, o máximo que o { $colour } consegue daqui.
    }

exception-gives-corner = O lance vencedor oferece o canto { $corner } ao adversário, o que costuma ser um erro.
exception-leaves-corner = O lance vencedor deixa de tomar o canto { $corner }, o que costuma ser um erro.
exception-beside-corner = O lance vencedor fica ao lado do canto vazio { $corner }, o que costuma ser arriscado.
exception-even-region = O lance vencedor é em uma região com número par de casas vazias, embora uma ímpar costume ser melhor.

exception-corner-out-of-reach = Aqui, com os melhores lances, o adversário nunca tem a chance de tomar esse canto.
exception-corner-comes-later = Aqui, com os melhores lances, é você quem fica com esse canto mais tarde.
exception-wedge = Aqui, quando o adversário o toma, você faz uma cunha em { $square }, entre duas peças dele na borda.
exception-other-corner = Aqui, com os melhores lances, você perde esse canto, mas depois ganha { $corner }.
exception-pass = Aqui, com os melhores lances, o adversário fica sem opções e tem que passar.
exception-last-in-region = Aqui, com os melhores lances, você joga por último nessa região.
exception-stable-discs = Aqui, você fica com pelo menos { $discs } peças que nunca mais podem ser viradas.
exception-last-move = Aqui, com os melhores lances, você é quem joga por último na partida.
exception-final-count = Aqui, só a contagem explica: com os melhores lances, a partida acaba em { $own }–{ $other } para você.

mistake-kind-corner = perder ou deixar escapar cantos
mistake-kind-beside-corner = jogar ao lado de um canto vazio
mistake-kind-stability = descuidar das peças que nunca podem ser viradas
mistake-kind-mobility = perder a disputa por lances
mistake-kind-wall = criar paredes
mistake-kind-edge = ceder terreno nas bordas
mistake-kind-parity = entregar o último lance de uma região
