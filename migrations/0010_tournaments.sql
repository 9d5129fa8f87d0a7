ALTER TABLE games ADD COLUMN tournament_id BIGINT;

-- opening is 'balanced' or moves; minutes is an arena's length, and pause is in seconds. A weekly
-- repeat has this week's local time and its zone. stage_at is when a pause ends, or the tournament did.
CREATE TABLE tournaments (
    id           BIGINT PRIMARY KEY,
    guild_id     BIGINT NOT NULL,
    shard_key    BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    parent_id    BIGINT,
    name         TEXT NOT NULL,
    format       TEXT NOT NULL,
    control      TEXT NOT NULL,
    stakes       TEXT NOT NULL,
    opening      TEXT NOT NULL,
    asked_rounds BIGINT,
    minutes      BIGINT NOT NULL,
    pause        BIGINT NOT NULL,
    role_id      BIGINT,
    starts_at    BIGINT,
    remind_at    BIGINT,
    repeat_time  TEXT,
    repeat_zone  TEXT,
    empty_weeks  BIGINT,
    stage        TEXT NOT NULL,
    stage_at     BIGINT,
    round        BIGINT NOT NULL,
    rounds       BIGINT NOT NULL,
    due_at       BIGINT
);
CREATE INDEX tournaments_of_server ON tournaments (guild_id, id);
CREATE INDEX due_tournaments ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- Without a member, the entrant has been forgotten. bye is the round in which they had one.
CREATE TABLE entrants (
    tournament_id   BIGINT NOT NULL,
    seed            BIGINT NOT NULL,
    member_id       BIGINT,
    member_guild_id BIGINT,
    member_name     TEXT,
    member_username TEXT,
    status          TEXT NOT NULL,
    bye             BIGINT,
    PRIMARY KEY (tournament_id, seed)
);
CREATE INDEX entrants_by_member ON entrants (member_id) WHERE member_id IS NOT NULL;

CREATE TABLE pairings (
    tournament_id BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    round         BIGINT NOT NULL,
    board         BIGINT NOT NULL,
    dark_seed     BIGINT NOT NULL,
    light_seed    BIGINT NOT NULL,
    game_id       BIGINT,
    dark_discs    BIGINT,
    light_discs   BIGINT,
    decision      TEXT,
    decided_at    BIGINT,
    PRIMARY KEY (tournament_id, number)
);
CREATE UNIQUE INDEX pairing_of_game ON pairings (game_id);

-- Written with a game's result, and deleted when its tournament has taken that.
CREATE TABLE unreported_games (
    game_id       BIGINT PRIMARY KEY,
    tournament_id BIGINT NOT NULL
);

-- quotient is a decimal number. has_trophy is 1 or 0.
CREATE TABLE final_standings (
    tournament_id BIGINT NOT NULL,
    place         BIGINT NOT NULL,
    seed          BIGINT NOT NULL,
    rank          BIGINT NOT NULL,
    half_points   BIGINT NOT NULL,
    quotient      TEXT,
    discs         BIGINT NOT NULL,
    has_trophy    BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, seed)
);

-- A tournament's card and its results. They lag, and are redrawn, as boards are.
CREATE TABLE tournament_messages (
    tournament_id  BIGINT NOT NULL,
    kind           TEXT NOT NULL,
    shard_key      BIGINT NOT NULL,
    message_id     BIGINT,
    shown_version  BIGINT NOT NULL,
    wanted_version BIGINT NOT NULL,
    due_at         BIGINT NOT NULL,
    failures       BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, kind)
);
CREATE INDEX lagging_tournament_messages ON tournament_messages (due_at) WHERE shown_version < wanted_version;

-- The thread that was opened for a tournament's board alone; 0 while that is still to be tried.
ALTER TABLE boards ADD COLUMN thread_id BIGINT;
CREATE INDEX unopened_boards ON boards (channel_id, game_id) WHERE thread_id = 0;
CREATE INDEX boards_in_threads ON boards (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX page_seats_in_threads ON page_seats (parent_id) WHERE parent_id IS NOT NULL;

-- puzzle_day is the latest day whose puzzle has been announced.
ALTER TABLE servers ADD COLUMN announcements_id BIGINT;
ALTER TABLE servers ADD COLUMN puzzle_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN roles TEXT NOT NULL DEFAULT 'off';
CREATE INDEX announcing_servers ON servers (puzzle_day) WHERE announcements_id IS NOT NULL;

-- What has yet to be told. subject is a tournament, member, season or day, as the topic says, and
-- channel_id is where it happened.
CREATE TABLE notices (
    id         BIGINT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    shard_key  BIGINT NOT NULL,
    topic      TEXT NOT NULL,
    subject    BIGINT NOT NULL,
    channel_id BIGINT,
    parent_id  BIGINT,
    due_at     BIGINT NOT NULL,
    failures   BIGINT NOT NULL
);

-- Who solved a daily puzzle in a server that has announcements.
CREATE TABLE puzzle_solvers (
    guild_id   BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    name       TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id  BIGINT,
    solved_at  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, member_id)
);

CREATE TABLE rating_bands (
    guild_id    BIGINT NOT NULL,
    role_id     BIGINT NOT NULL,
    from_rating BIGINT NOT NULL,
    PRIMARY KEY (guild_id, role_id)
);

-- The roles that the bot has given or is to give: for winning a tournament, or with tournament_id 0
-- for a rating band. From due_at on, the role is given or taken as is_deserved says. is_sent is
-- set while Discord may have given it without the answer having been noted.
CREATE TABLE awards (
    member_id     BIGINT NOT NULL,
    guild_id      BIGINT NOT NULL,
    role_id       BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    shard_key     BIGINT NOT NULL,
    is_deserved   BIGINT NOT NULL,
    is_held       BIGINT NOT NULL,
    is_sent       BIGINT NOT NULL DEFAULT 0,
    due_at        BIGINT,
    problem       TEXT,
    PRIMARY KEY (member_id, guild_id, role_id, tournament_id)
);
CREATE INDEX awards_in_server ON awards (guild_id, tournament_id);
CREATE INDEX due_awards ON awards (due_at) WHERE due_at IS NOT NULL;
