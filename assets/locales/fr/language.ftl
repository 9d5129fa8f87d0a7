language-name = Français
decimal-separator = ,
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
