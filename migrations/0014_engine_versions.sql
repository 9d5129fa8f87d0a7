-- The version of the engine that scored a review. A newer one does the review again.
ALTER TABLE reviews ADD COLUMN engine BIGINT NOT NULL DEFAULT 1;
