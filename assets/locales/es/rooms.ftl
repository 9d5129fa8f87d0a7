room-description = Crea un código para invitar a alguien de cualquier servidor; verá tu nombre
join-description = Entra en la sala de otra persona; verá tu nombre
join-code = El código de la sala
join-not-a-code = El código de una sala tiene seis caracteres, entre letras y números. Confírmalo con quien te lo dio.
