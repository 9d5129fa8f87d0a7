room-description = Gere um código para um amigo de qualquer servidor; a pessoa verá seu nome
join-description = Entre na sala de um amigo; a pessoa verá seu nome
join-code = O código da sala
join-not-a-code = O código da sala tem seis caracteres, entre letras e números. Confira com quem convidou você.
