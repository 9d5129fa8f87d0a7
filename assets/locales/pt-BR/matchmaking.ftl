match-description = Jogue com quem estiver esperando, em qualquer servidor; a pessoa verá seu nome
button-keep-waiting = Esperar alguém
