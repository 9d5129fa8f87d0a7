-- Who may use the web board. A row begins as a 'link', and becomes a 'session' under a new secret
-- when that is opened. hash is the secret's SHA-256; instance is the Activity's, if it is in one.
CREATE TABLE sessions (
    hash            TEXT PRIMARY KEY,
    kind            TEXT NOT NULL,
    member_id       BIGINT NOT NULL,
    member_guild_id BIGINT,
    member_name     TEXT NOT NULL,
    member_username TEXT NOT NULL,
    channel_id      BIGINT NOT NULL,
    parent_id       BIGINT,
    game_id         BIGINT,
    instance        TEXT,
    expires_at      BIGINT NOT NULL
);
CREATE INDEX sessions_of_member ON sessions (member_id);

-- These are meant to be shared, and so are not hashed.
CREATE TABLE watch_links (
    game_id BIGINT PRIMARY KEY,
    secret  TEXT NOT NULL UNIQUE
);

-- The channel from which a member began a game or an invitation on the web board.
CREATE TABLE page_seats (
    game_id    BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    guild_id   BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id  BIGINT,
    seated_at  BIGINT NOT NULL,
    PRIMARY KEY (game_id, member_id)
);
CREATE INDEX page_seats_in_channel ON page_seats (channel_id);
CREATE INDEX boards_in_channel ON boards (channel_id);
