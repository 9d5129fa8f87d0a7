-- NULL once the scores have been dropped, which leaves them empty; they are worked out again on demand.
ALTER TABLE reviews ADD COLUMN scored_at BIGINT;
UPDATE reviews SET scored_at = id / 1048576;
CREATE INDEX scored_reviews ON reviews (scored_at) WHERE scored_at IS NOT NULL;

-- The last day's rated games of members who have been forgotten, for the daily cap.
-- pair is a hash of the two players' ids.
CREATE TABLE forgotten_games (
    pair       BIGINT NOT NULL,
    started_at BIGINT NOT NULL
);
CREATE INDEX forgotten_games_of_pair ON forgotten_games (pair, started_at);

-- Where commands have been registered: in a server, or with guild_id 0 globally.
CREATE TABLE registrations (
    application_id BIGINT NOT NULL,
    guild_id       BIGINT NOT NULL,
    PRIMARY KEY (application_id, guild_id)
);

-- The total that each shard was last run with. Whether it is running now is told by its lock.
CREATE TABLE shards (
    number BIGINT PRIMARY KEY,
    total  BIGINT NOT NULL
);
