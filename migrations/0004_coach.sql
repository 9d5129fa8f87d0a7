ALTER TABLE games ADD COLUMN assistance TEXT NOT NULL DEFAULT 'none';
-- The position, the same in any rotation or reflection, while the engine must not be asked about it.
ALTER TABLE games ADD COLUMN guarded TEXT;
CREATE INDEX guarded_games ON games (guarded) WHERE guarded IS NOT NULL;

-- scores has, for each position in turn, every legal move as square=eighths of a disc, best first,
-- with spaces between moves and semicolons between positions.
CREATE TABLE reviews (
    id     BIGINT PRIMARY KEY,
    moves  TEXT NOT NULL UNIQUE,
    scores TEXT NOT NULL
);

-- Days count from 1970, in UTC. A puzzle is the game that leads to it.
CREATE TABLE daily_puzzles (
    day   BIGINT PRIMARY KEY,
    moves TEXT NOT NULL
);

-- A member's latest puzzle of each kind. The first `preset` of its moves are the puzzle.
CREATE TABLE attempts (
    member_id BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    day       BIGINT NOT NULL,
    id        BIGINT NOT NULL,
    moves     TEXT NOT NULL,
    preset    BIGINT NOT NULL,
    state     TEXT NOT NULL,
    PRIMARY KEY (member_id, kind)
);

CREATE TABLE puzzle_records (
    member_id  BIGINT PRIMARY KEY,
    solved     BIGINT NOT NULL,
    run        BIGINT NOT NULL,
    best_run   BIGINT NOT NULL,
    days       BIGINT NOT NULL,
    best_days  BIGINT NOT NULL,
    latest_day BIGINT NOT NULL
);
