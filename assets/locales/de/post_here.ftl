button-post-here = Posten
post-here-by = Gepostet von { $member }
post-here-not-allowed = Du darfst in diesem Kanal nicht schreiben, also kann ich auch nicht für dich posten. Versuch es in einem anderen.
