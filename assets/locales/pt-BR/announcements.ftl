announcements-description = Anuncie vencedores, líderes e o problema diário em um canal
announcements-channel = Onde
announcements-off = True desativa os anúncios
announcements-note = Uma vitória só é anunciada se todos que veem os anúncios também puderem ver o canal onde ela aconteceu.

announce-starting-soon =
    ⏰ **{ $name }** começa às { $when }.
    { $mentions }
announce-season = 🏁 **A temporada { $number } terminou**, e uma nova começa.
announce-by-rating = { $medal } **{ $name }**, com rating { $rating }
announce-by-wins = Mais vitórias contra a IA { $level }: **{ $name }**, com { $wins }
announce-leader = 👑 **{ $name }** agora tem o maior rating deste servidor: { $rating }.
announce-master = 🎉 **{ $name }** venceu a IA Mestre pela primeira vez.
announce-puzzle = 🧩 **Problema de hoje.** Preto joga e vence.
announce-solvers =
    { $more ->
        [0] O de ontem foi resolvido por { $names }.
       *[other] O de ontem foi resolvido por { $names } e mais { $more }.
    }
