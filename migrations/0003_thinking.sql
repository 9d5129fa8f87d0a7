-- 1 while the game waits for a level that takes time to think.
ALTER TABLE games ADD COLUMN thinking BIGINT NOT NULL DEFAULT 0;
CREATE INDEX thinking_games ON games (id) WHERE thinking = 1;
