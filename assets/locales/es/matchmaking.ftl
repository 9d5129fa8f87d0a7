match-description = Juega con quien esté esperando, en cualquier servidor; verá tu nombre
button-keep-waiting = Esperar a una persona
