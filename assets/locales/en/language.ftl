### The language itself.

# As its own speakers write it.
language-name = English
decimal-separator = .
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
