button-post-here = Publicar aquí
post-here-by = Publicado por { $member }
post-here-not-allowed = No puedes enviar mensajes en este canal, así que no puedo publicar por ti. Prueba en otro.
