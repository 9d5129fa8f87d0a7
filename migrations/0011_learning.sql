-- The step of an Adaptive AI, from 1.
ALTER TABLE games ADD COLUMN step BIGINT;
-- The step to which the result has moved the member, if it has.
ALTER TABLE games ADD COLUMN next_step BIGINT;
-- A bit for each square on which the member has played as a hint told them to, with a1 lowest.
ALTER TABLE games ADD COLUMN hinted BIGINT NOT NULL DEFAULT 0;
-- The hinted move of this turn and the engine's line after it, with spaces between the squares.
ALTER TABLE games ADD COLUMN hint TEXT NOT NULL DEFAULT '';
-- The highest step of the Adaptive AI that the member has beaten.
ALTER TABLE records ADD COLUMN best_step BIGINT;

-- For each move, with semicolons between: the engine's line after it, a slash, and the line after the
-- best move; or nothing, if the move cost little. A review without these is worked out again.
ALTER TABLE reviews ADD COLUMN comparisons TEXT;

CREATE TABLE steps (
    member_id BIGINT PRIMARY KEY,
    step      BIGINT NOT NULL,
    games     BIGINT NOT NULL
);

-- How many of a lesson's tasks are done, from its first on.
CREATE TABLE lesson_progress (
    member_id BIGINT NOT NULL,
    lesson    TEXT NOT NULL,
    done      BIGINT NOT NULL,
    PRIMARY KEY (member_id, lesson)
);

CREATE TABLE reviewed_games (
    member_id BIGINT NOT NULL,
    review_id BIGINT NOT NULL,
    colour    TEXT NOT NULL,
    accuracy  BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (member_id, review_id)
);

-- The member's mistakes in those games. `ply` counts the moves before it, and `loss` is in discs.
-- `misses` counts their wrong tries at it as a puzzle, and is NULL if it is solved, or no puzzle.
CREATE TABLE mistakes (
    member_id BIGINT NOT NULL,
    review_id BIGINT NOT NULL,
    ply       BIGINT NOT NULL,
    kind      TEXT,
    loss      BIGINT NOT NULL,
    misses    BIGINT,
    PRIMARY KEY (member_id, review_id, ply)
);

-- 1 if the member has seen this puzzle's solution, so that it counts for nothing.
ALTER TABLE attempts ADD COLUMN is_retry BIGINT NOT NULL DEFAULT 0;
