-- What a record from elsewhere said beside its moves, kept for the member who sent it. `given` counts
-- the opening moves that the players did not choose, and `wrong_result` is a stated result with which
-- the moves disagree.
CREATE TABLE imports (
    member_id    BIGINT NOT NULL,
    review_id    BIGINT NOT NULL,
    dark_name    TEXT,
    light_name   TEXT,
    given        BIGINT NOT NULL,
    wrong_result TEXT,
    imported_at  BIGINT NOT NULL,
    PRIMARY KEY (member_id, review_id)
);
