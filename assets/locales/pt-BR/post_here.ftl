button-post-here = Postar aqui
post-here-by = Postado por { $member }
post-here-not-allowed = Você não pode enviar mensagens neste canal, então não posso postar por você. Tente em outro.
