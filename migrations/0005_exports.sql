-- A server's export reads its own games, and not everyone's.
CREATE INDEX games_in_darks_server ON games (dark_guild_id, id) WHERE dark_guild_id IS NOT NULL;
CREATE INDEX games_in_lights_server ON games (light_guild_id, id) WHERE light_guild_id IS NOT NULL;
