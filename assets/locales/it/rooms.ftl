room-description = Crea un codice per amici in qualsiasi server; vedranno il tuo nome
join-description = Entra nella stanza di chi ti invita; vedrà il tuo nome
join-code = Il codice della stanza
join-not-a-code = Il codice di una stanza ha sei caratteri, tra lettere e cifre. Controllalo con chi te l'ha dato.
