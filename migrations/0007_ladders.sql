-- Of a record's games against members, those that moved its rating.
ALTER TABLE records ADD COLUMN rated_games BIGINT NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN rated_wins BIGINT NOT NULL DEFAULT 0;

-- Each rated game counts for both players globally, and in their server's season of that time if they
-- shared a server. Where an opponent has been forgotten, so has their server, and it is taken as shared.
UPDATE records SET rated_games = counted.games, rated_wins = counted.wins
FROM (
    WITH seats AS (
        SELECT dark_id AS member_id, dark_guild_id AS guild_id, light_id AS other_id,
            light_guild_id AS other_guild_id, ended_at, CASE verdict WHEN 'dark' THEN 1 ELSE 0 END AS won
        FROM games WHERE level IS NULL AND stakes = 'rated' AND verdict <> 'aborted'
        UNION ALL
        SELECT light_id, light_guild_id, dark_id,
            dark_guild_id, ended_at, CASE verdict WHEN 'light' THEN 1 ELSE 0 END
        FROM games WHERE level IS NULL AND stakes = 'rated' AND verdict <> 'aborted'
    )
    SELECT member_id, ladder, COUNT(*) AS games, SUM(won) AS wins FROM (
        SELECT member_id, 0 AS ladder, won FROM seats
        UNION ALL
        SELECT member_id, COALESCE((
            SELECT -id FROM seasons
            WHERE seasons.guild_id = seats.guild_id AND seasons.ended_at >= seats.ended_at
            ORDER BY number LIMIT 1
        ), guild_id), won
        FROM seats WHERE guild_id = other_guild_id OR other_id IS NULL
    ) AS results GROUP BY member_id, ladder
) AS counted
WHERE records.member_id = counted.member_id AND records.guild_id = counted.ladder
    AND opponent = 'members' AND rated_at IS NOT NULL;

-- Only a result on a ladder puts a member on its leaderboard, and ratings that show alike rank alike.
UPDATE records SET listed = 0
WHERE CASE opponent WHEN 'members' THEN rated_games ELSE won + lost + drawn END = 0;
UPDATE records
SET merit = CAST(ROUND(rating) AS BIGINT) + CASE WHEN deviation <= 110 THEN 4294967296 ELSE 0 END
WHERE opponent = 'members';

-- How many listed records of a ladder have each merit, so that a rank is found without counting them.
CREATE TABLE ladder_counts (
    guild_id BIGINT NOT NULL,
    opponent TEXT NOT NULL,
    merit    BIGINT NOT NULL,
    members  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, opponent, merit)
);
INSERT INTO ladder_counts (guild_id, opponent, merit, members)
SELECT guild_id, opponent, merit, COUNT(*) FROM records WHERE listed = 1 GROUP BY guild_id, opponent, merit;

-- The server whose ladder the change is on; NULL for the global one.
ALTER TABLE rating_changes ADD COLUMN guild_id BIGINT;
UPDATE rating_changes SET guild_id = games.dark_guild_id FROM games
WHERE games.id = rating_changes.game_id AND games.dark_guild_id = games.light_guild_id;
