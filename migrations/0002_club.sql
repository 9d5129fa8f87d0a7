ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'asked';
-- When to ping the player to move; NULL once that is done, or if there is no need.
ALTER TABLE games ADD COLUMN remind_at BIGINT;
CREATE INDEX reminders ON games (remind_at) WHERE remind_at IS NOT NULL;
CREATE INDEX games_of_pair ON games (dark_id, light_id) WHERE level IS NULL;

ALTER TABLE invitations ADD COLUMN code TEXT;
CREATE UNIQUE INDEX room_codes ON invitations (code);

CREATE TABLE wrong_codes (
    member_id BIGINT NOT NULL,
    tried_at  BIGINT NOT NULL
);
CREATE INDEX wrong_codes_of_member ON wrong_codes (member_id, tried_at);

-- Rows that exist only to be locked.
CREATE TABLE locks (name TEXT PRIMARY KEY);
INSERT INTO locks (name) VALUES ('queue');

ALTER TABLE members ADD COLUMN pings TEXT NOT NULL DEFAULT 'servers';
ALTER TABLE members ADD COLUMN theme TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE members ADD COLUMN name_sharing TEXT NOT NULL DEFAULT 'on';

-- channels holds ids with commas between them; none means every channel.
CREATE TABLE servers (
    id           BIGINT PRIMARY KEY,
    channels     TEXT NOT NULL,
    control      TEXT,
    pings        TEXT NOT NULL,
    cross_server TEXT NOT NULL
);

-- The records of a season that has ended have the season's id, negated, as their guild_id.
CREATE TABLE seasons (
    id       BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    UNIQUE (guild_id, number)
);

-- Who is off a server's leaderboards, or with guild_id 0 the global ones. records.listed repeats
-- it, so that a rank is counted in one index.
CREATE TABLE unlisted (
    member_id BIGINT NOT NULL,
    guild_id  BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
);
ALTER TABLE records ADD COLUMN listed BIGINT NOT NULL DEFAULT 1;
DROP INDEX leaderboards;
CREATE INDEX leaderboards ON records (guild_id, opponent, listed, merit DESC, member_id);

-- The one ping that a player has standing, and how many moves the game had when it was sent.
CREATE TABLE pings (
    game_id          BIGINT NOT NULL,
    colour           TEXT NOT NULL,
    moves            BIGINT NOT NULL,
    guild_id         BIGINT,
    shard_key        BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    message_id       BIGINT,
    reach            TEXT NOT NULL,
    token            TEXT,
    token_role       TEXT,
    token_expires_at BIGINT,
    PRIMARY KEY (game_id, colour)
);
