-- Players' own maps. A row is one version, and never changes but for its owner and whether a room has chosen it.
CREATE TABLE maps (
    id TEXT PRIMARY KEY,
    -- The id of the first version.
    family TEXT NOT NULL,
    version BIGINT NOT NULL,
    owner BIGINT REFERENCES users (id) ON DELETE SET NULL,
    name TEXT NOT NULL,
    territories BIGINT NOT NULL,
    -- What the import left out, a sentence a line.
    notes TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When a room first chose it. From then on a game may need its outlines.
    chosen_at BIGINT,
    file TEXT NOT NULL
);
CREATE INDEX maps_by_owner ON maps (owner);
CREATE UNIQUE INDEX maps_by_family ON maps (family, version);
