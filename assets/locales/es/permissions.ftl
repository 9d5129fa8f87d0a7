cannot-post = Tengo que publicar en { $channel } por mi cuenta, y me falta un permiso para ello ({ $permissions }).
server-not-read = Discord no me informó de los roles y canales de este servidor. Inténtalo de nuevo en un momento.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
