match-description = Gegen Wartende auf allen Servern spielen; sie sehen deinen Namen
button-keep-waiting = Lieber warten
