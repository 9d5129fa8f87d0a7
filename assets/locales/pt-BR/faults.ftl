unknown-command = Não conheço esse comando. Veja a lista em `/reversi help`.
unknown-control = Não reconheço esse botão. `/reversi board` traz uma partida de volta; `/reversi play` começa uma nova.
unknown-choice = Escolha `{ $option }` na lista que o Discord oferece.
unknown-member = Não encontrei esse membro.

fault-ours = Algo deu errado do meu lado. Tente de novo.
fault-no-records = Não consegui acessar meus registros agora. Tente de novo em instantes.
fault-board-may-come = Meus registros estão lentos agora. Se deu certo, logo vai aparecer aqui.
fault-saved = Está salvo, mas ainda não consigo mostrar.
fault-uncertain = Meus registros estão lentos agora, e não sei se deu certo. Confira de novo em instantes.
