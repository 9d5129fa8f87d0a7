-- Runs on SQLite and PostgreSQL alike, so every column is BIGINT, TEXT or DOUBLE PRECISION.
-- Times are milliseconds since 1970. A column named shard_key holds a server's id >> 22, or 0.

CREATE TABLE members (
    id          BIGINT PRIMARY KEY,
    last_level  TEXT,
    last_colour TEXT
);

-- A seat without a member belongs to the AI if the game has a level, and else to a former player.
CREATE TABLE games (
    id             BIGINT PRIMARY KEY,
    version        BIGINT NOT NULL,
    dark_id        BIGINT,
    dark_guild_id  BIGINT,
    dark_name      TEXT,
    dark_username  TEXT,
    light_id       BIGINT,
    light_guild_id BIGINT,
    light_name     TEXT,
    light_username TEXT,
    level          TEXT,
    stakes         TEXT NOT NULL,
    moves          TEXT NOT NULL,
    preset         BIGINT NOT NULL,
    serial         BIGINT NOT NULL,
    control        TEXT NOT NULL,
    deadline       BIGINT NOT NULL,
    reserve        BIGINT NOT NULL,
    shard_key      BIGINT NOT NULL,
    offer          TEXT,
    offer_until    BIGINT,
    started_at     BIGINT NOT NULL,
    ended_at       BIGINT,
    ending         TEXT,
    verdict        TEXT
);
CREATE INDEX games_of_dark ON games (dark_id, ended_at);
CREATE INDEX games_of_light ON games (light_id, ended_at);
CREATE INDEX live_games ON games (deadline) WHERE ended_at IS NULL;

CREATE TABLE invitations (
    id            BIGINT PRIMARY KEY,
    kind          TEXT NOT NULL,
    invitee_id    BIGINT,
    host_id       BIGINT NOT NULL,
    host_guild_id BIGINT,
    host_name     TEXT NOT NULL,
    host_username TEXT NOT NULL,
    colour        TEXT NOT NULL,
    control       TEXT NOT NULL,
    stakes        TEXT NOT NULL,
    opening       TEXT NOT NULL,
    state         TEXT NOT NULL,
    expires_at    BIGINT NOT NULL
);
CREATE INDEX open_invitations ON invitations (expires_at) WHERE state = 'open';

-- The message that shows a game or an invitation. It lags while shown_version < wanted_version,
-- and is then redrawn from due_at on; due_at is NULL when the message cannot be reached.
CREATE TABLE boards (
    game_id          BIGINT NOT NULL,
    slot             BIGINT NOT NULL,
    owner_id         BIGINT,
    guild_id         BIGINT,
    shard_key        BIGINT NOT NULL,
    channel_id       BIGINT NOT NULL,
    message_id       BIGINT,
    reach            TEXT NOT NULL,
    token            TEXT,
    token_role       TEXT,
    token_expires_at BIGINT,
    shown_version    BIGINT NOT NULL,
    wanted_version   BIGINT NOT NULL,
    due_at           BIGINT,
    failures         BIGINT NOT NULL,
    changed_at       BIGINT NOT NULL,
    PRIMARY KEY (game_id, slot)
);
CREATE INDEX lagging_boards ON boards (due_at) WHERE shown_version < wanted_version;

-- guild_id 0 holds the global records. opponent is a level, or 'members', which alone has ratings.
CREATE TABLE records (
    guild_id      BIGINT NOT NULL,
    opponent      TEXT NOT NULL,
    member_id     BIGINT NOT NULL,
    -- As the member was called in their latest game there.
    name          TEXT NOT NULL,
    won           BIGINT NOT NULL,
    lost          BIGINT NOT NULL,
    drawn         BIGINT NOT NULL,
    streak        BIGINT NOT NULL,
    best_streak   BIGINT NOT NULL,
    best_score    BIGINT NOT NULL,
    rating        DOUBLE PRECISION NOT NULL,
    deviation     DOUBLE PRECISION NOT NULL,
    volatility    DOUBLE PRECISION NOT NULL,
    rated_at      BIGINT,
    -- The order of the leaderboard, highest first.
    merit         BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id, opponent)
);
CREATE INDEX leaderboards ON records (guild_id, opponent, merit DESC, member_id);

-- What a game did to its players' ratings: on their server's ladder if they share one.
CREATE TABLE rating_changes (
    game_id       BIGINT NOT NULL,
    colour        TEXT NOT NULL,
    rating_before DOUBLE PRECISION NOT NULL,
    rating        DOUBLE PRECISION NOT NULL,
    deviation     DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game_id, colour)
);

-- When each shard was last known to receive clicks.
CREATE TABLE heartbeats (
    shard   BIGINT NOT NULL,
    total   BIGINT NOT NULL,
    beat_at BIGINT NOT NULL,
    PRIMARY KEY (total, shard)
);
