-- A room knows its actions' ids while it is loaded, and this index cost every append another page.
DROP INDEX entries_by_action_id;

-- Entries of finished games, and the snapshot from just before the first of them, each as zlib-compressed JSON.
CREATE TABLE packs (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    first_version BIGINT NOT NULL,
    last_version BIGINT NOT NULL,
    entries BYTEA NOT NULL,
    snapshot BYTEA,
    PRIMARY KEY (room_id, first_version)
);

ALTER TABLE rooms ADD COLUMN packed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX rooms_to_pack ON rooms (updated_at) WHERE progress = 'finished' AND NOT packed;
