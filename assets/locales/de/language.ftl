language-name = Deutsch
decimal-separator = ,
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
