forget-description = Apague tudo o que o bot sabe sobre você
forget-question =
    Apagar tudo o que sei sobre você? Com isso, você desiste das partidas em andamento, e eu apago seu nome, estatísticas, ratings, configurações, lições, degrau no Adaptável, precisão, problemas e partidas contra a IA. Seus adversários ficam com os resultados deles, contra “ex-participante”. **Não dá para desfazer.**
    As mensagens já postadas continuam no Discord; eu tiro seu nome dos tabuleiros e tópicos do último dia. Se a administração tirou você dos rankings, isso continua valendo, assim como o limite de partidas ranqueadas de hoje.
button-forget = Apagar meus dados
forget-unfinished = Não consegui terminar de apagar seus dados. Aperte o botão de novo.
forget-done = Pronto: você desistiu das suas partidas, e seus dados foram apagados.
