match-description = Play whoever is waiting, in any server; they will see your name
button-keep-waiting = Wait for a person
