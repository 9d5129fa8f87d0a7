admin-description = Gerencie o Reversi neste servidor

admin-settings-description = Veja ou mude as configurações deste servidor
admin-clock = O relógio padrão
admin-pings = Se o bot menciona os jogadores aqui
admin-cross-server = Se os membros daqui podem jogar contra os de outros servidores
admin-language = O idioma do que todo o canal vê, como desafios e torneios
admin-language-of-starter = O de quem iniciar
admin-channels-description = Escolha onde as partidas podem começar
admin-add = Incluir um canal na lista
admin-remove = Tirar um canal da lista
admin-clear = Esvaziar a lista, liberando partidas em qualquer canal
admin-settings = **Reversi neste servidor**
    Partidas começam em: { $channels }
    Idioma: { $language }
    Relógio padrão: { $clock }
    Menções: { $pings }
    Partidas entre servidores: { $across }
    Anúncios: { $announcements }
    Cargos: { $roles }
admin-any-channel = qualquer canal
# "Yes" and "no", which need not agree with the setting's name.
admin-on = sim
admin-off = não

admin-unlist-description = Tire um membro dos rankings deste servidor
admin-relist-description = Devolva um membro aos rankings deste servidor
admin-player = Quem
admin-unlisted = { $member } está fora dos rankings deste servidor. Para desfazer, use `/reversi-admin relist`.
admin-relisted = { $member } está nos rankings deste servidor.

admin-season-description = Comece uma nova temporada, guardando a classificação anterior
admin-season-question = Encerrar a temporada { $number }? Os ratings e rankings deste servidor recomeçam, e a classificação anterior fica em `/reversi leaderboard`. As estatísticas globais não mudam.
button-new-season = Começar nova temporada
admin-season-ended = A temporada { $number } terminou. A classificação está em `/reversi leaderboard`.

admin-export-description = Baixe as partidas deste servidor em PGN
export-empty = Ainda não há partida encerrada para exportar.
export-file =
    { $count ->
        [one] { $count } partida.
       *[other] { $count } partidas, da mais antiga à mais recente.
    }
export-alt = Partidas em PGN
export-event = Reversi no Discord
