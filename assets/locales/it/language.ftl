language-name = Italiano
decimal-separator = ,
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
