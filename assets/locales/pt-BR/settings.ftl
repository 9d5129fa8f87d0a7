settings-description = Menções, tema do tabuleiro, idioma e privacidade
settings-intro = **Suas configurações** são salvas assim que você escolhe.
    -# Um tabuleiro compartilhado por dois membros usa o tema do Preto, ou alto contraste se um dos dois o tiver escolhido.
settings-sample-caption = Exemplo
settings-sample-opponent = Adversário
menu-setting = Escolha…
setting-pings-servers = Menções: sim, menos na DM com o bot
setting-pings-everywhere = Menções: sim, inclusive na DM com o bot
setting-pings-off = Menções: não
setting-classic = Tabuleiro: Clássico
setting-ocean = Tabuleiro: Oceano
setting-walnut = Tabuleiro: Nogueira
setting-contrast = Tabuleiro: Alto contraste
setting-listed = Rankings globais: aparecer
setting-unlisted = Rankings globais: não aparecer
setting-named = Outros servidores: mostrar meu nome
setting-anonymous = Outros servidores: ocultar meu nome
button-language = Idioma: { $language }
setting-language-discord = O do Discord
settings-language = **Seu idioma** vale para minhas respostas privadas e para os seus tabuleiros.
    -# O que todo o canal vê fica no idioma do servidor ou, se não houver um, no de quem iniciou.
button-end-sessions = Encerrar minhas sessões no tabuleiro web
settings-sessions-ended = Todas as suas sessões no tabuleiro web foram encerradas, e seus links não usados deixaram de funcionar.
