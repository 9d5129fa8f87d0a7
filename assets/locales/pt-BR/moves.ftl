move-description = Faça um lance pelo teclado
move-square = Uma casa, como f5
move-not-a-square = Uma casa se escreve com uma letra e um número, como `f5`.
move-refused = { $cause } Lances válidos: { $squares }.

board-description = Traga seu tabuleiro de volta para o fim do canal
board-channel-closed = Neste servidor, as partidas são jogadas em { $channels }. Seu tabuleiro está aqui: { $link }
board-stays-shared = Seu adversário também joga nesse tabuleiro, então ele fica onde está: { $link }
