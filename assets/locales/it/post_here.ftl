button-post-here = Pubblica qui
post-here-by = Pubblicato da { $member }
post-here-not-allowed = Non puoi inviare messaggi in questo canale, quindi non posso pubblicare per te. Prova in un altro.
