cannot-post = Preciso postar em { $channel } por conta própria, mas me falta permissão para isso ({ $permissions }).
server-not-read = O Discord não me informou os cargos e canais deste servidor. Tente de novo em instantes.

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
