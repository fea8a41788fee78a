-- Entries as a busy SQLite first writes them: in one stretch of pages, with no index. They are moved to `entries` in bulk.
CREATE TABLE journal (
    room_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    at BIGINT NOT NULL,
    seat BIGINT,
    player_id BIGINT,
    action_id TEXT,
    type TEXT NOT NULL,
    data TEXT NOT NULL,
    events TEXT NOT NULL
);

CREATE VIEW loose_entries AS SELECT * FROM entries UNION ALL SELECT * FROM journal;
