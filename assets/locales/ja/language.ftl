language-name = 日本語
decimal-separator = .
list-separator = 、
sentence-separator = { "" }
sentence = { $phrase }。
