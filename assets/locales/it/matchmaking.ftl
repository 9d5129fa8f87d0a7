match-description = Gioca con chi è in attesa, in qualsiasi server; vedrà il tuo nome
button-keep-waiting = Aspetta una persona
