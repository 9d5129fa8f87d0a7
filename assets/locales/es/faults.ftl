unknown-command = No conozco ese comando. Tienes la lista en `/reversi help`.
unknown-control = No reconozco ese botón. `/reversi board` recupera una partida y `/reversi play` empieza otra.
unknown-choice = Elige `{ $option }` en la lista que ofrece Discord.
unknown-member = No encuentro a ese miembro.

fault-ours = Algo falló por mi parte. Inténtalo de nuevo.
fault-no-records = No pude acceder a mis datos. Inténtalo de nuevo en un momento.
fault-board-may-come = Mi base de datos va lenta ahora mismo. Si se guardó, aparecerá aquí enseguida.
fault-saved = Se guardó, pero todavía no puedo mostrarlo.
fault-uncertain = Mi base de datos va lenta ahora mismo y no sé si se guardó. Vuelve a mirar en un momento.
