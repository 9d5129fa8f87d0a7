language-name = Português (Brasil)
decimal-separator = ,
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
