settings-description = Notifiche, tema, lingua e privacy
settings-intro = **Le tue impostazioni** si salvano appena le scegli.
    -# Una scacchiera condivisa da due membri usa il tema del Nero, o l'alto contrasto se uno dei due l'ha scelto.
settings-sample-caption = Esempio
settings-sample-opponent = Avversario
menu-setting = Scegli…
setting-pings-servers = Notifiche: sì, tranne nei DM con il bot
setting-pings-everywhere = Notifiche: sì, anche nei DM con il bot
setting-pings-off = Notifiche: no
setting-classic = Scacchiera: Classica
setting-ocean = Scacchiera: Oceano
setting-walnut = Scacchiera: Noce
setting-contrast = Scacchiera: Alto contrasto
setting-listed = Classifiche globali: includimi
setting-unlisted = Classifiche globali: escludimi
setting-named = Altri server: mostra il mio nome
setting-anonymous = Altri server: nascondi il mio nome
button-language = Lingua: { $language }
setting-language-discord = Come su Discord
settings-language = **La tua lingua** vale per le mie risposte private e per le tue scacchiere.
    -# Ciò che è comune a un canale è nella lingua del server, o altrimenti in quella di chi l'ha avviato.
button-end-sessions = Chiudi le mie sessioni web
settings-sessions-ended = Ho chiuso ovunque le tue sessioni della scacchiera web, e i link che non hai usato non funzionano più.
