challenge-description = Desafía a un miembro
challenge-opponent = A quién (por defecto: a quien acepte)
challenge-other-bot = Los otros bots no pueden pulsar mis botones. Desafía a un miembro o juega contra mí con `/reversi play`.
challenge-in-dm = Nadie más puede ver este MD. Invita a alguien con `/reversi room` o juega contra mí con `/reversi play`.
challenge-hidden = Aquí Discord solo te muestra mis respuestas a ti, así que nadie podría aceptar. `/reversi room` te da un código para tu rival.
