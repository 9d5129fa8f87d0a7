-- When the running clock last started: at the turn's start, or when time was last given back.
ALTER TABLE games ADD COLUMN running_since BIGINT NOT NULL DEFAULT 0;
UPDATE games SET running_since = COALESCE((SELECT MAX(changed_at) FROM boards WHERE game_id = games.id), started_at)
WHERE ended_at IS NULL;
CREATE INDEX rematch_offers ON games (offer_until) WHERE offer_until IS NOT NULL;

-- turn is the game's serial, or NULL for an invitation. While awaited_version is set, the version
-- that shows this turn is on its way to the board, and the clock waits for it.
ALTER TABLE boards ADD COLUMN turn BIGINT;
ALTER TABLE boards ADD COLUMN awaited_version BIGINT;
UPDATE boards SET turn = games.serial FROM games WHERE games.id = boards.game_id;
UPDATE boards SET awaited_version = wanted_version
WHERE shown_version < wanted_version AND due_at IS NOT NULL AND turn IS NOT NULL;

-- The channel that holds channel_id, if that is a thread.
ALTER TABLE boards ADD COLUMN parent_id BIGINT;
ALTER TABLE pings ADD COLUMN parent_id BIGINT;
