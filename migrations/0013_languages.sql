-- Languages are tags, such as `ja` or `es-419`. All that was stored before was in English.

-- What a member or a server's managers have chosen, if anything.
ALTER TABLE members ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN language TEXT;

-- That of whoever turned the announcements on, created the tournament, or started the board.
ALTER TABLE servers ADD COLUMN announcer_language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE boards ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- The server's when the board began.
ALTER TABLE boards ADD COLUMN server_language TEXT;

-- That of the member's Discord.
ALTER TABLE sessions ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
