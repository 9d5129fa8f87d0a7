language-name = Español
# Countries differ; the point is correct in all of them, and lists use the comma.
decimal-separator = .
list-separator = ,{ " " }
sentence-separator = { " " }
sentence = { $phrase }.
