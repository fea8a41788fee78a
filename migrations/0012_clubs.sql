ALTER TABLE members ADD COLUMN awaited_since BIGINT;
ALTER TABLE members ADD COLUMN stood_in BOOLEAN NOT NULL DEFAULT FALSE;

-- Its log has been deleted. The row stays for the results that name it, and so that its code is not given out again.
ALTER TABLE rooms ADD COLUMN erased BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rooms ADD COLUMN club_id TEXT;
CREATE INDEX finished_rooms ON rooms (updated_at) WHERE progress = 'finished' AND NOT erased;

-- Its notes as a JSON array of phrases. An older map has only their English.
ALTER TABLE maps ADD COLUMN phrases TEXT;

-- The account whose API token this outside bot is.
ALTER TABLE users ADD COLUMN owner_id BIGINT;
CREATE INDEX users_by_owner ON users (owner_id) WHERE owner_id IS NOT NULL;

-- How every game of any kind ended, bots included. `results` has only what goes into a player's record.
CREATE TABLE placings (
    room_id TEXT NOT NULL REFERENCES rooms (id),
    version BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    score BIGINT NOT NULL,
    absent BOOLEAN NOT NULL,
    PRIMARY KEY (room_id, version, seat)
);
INSERT INTO placings SELECT room_id, version, seat, player_id, at, rank, score, FALSE FROM results;

-- One for each browser. It counts only while a session has this public id.
CREATE TABLE subscriptions (
    session_id TEXT PRIMARY KEY,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    -- The origin at which it was made, which the push service is given as our contact.
    site TEXT NOT NULL,
    not_before BIGINT NOT NULL,
    -- What its notices are written in.
    language TEXT NOT NULL
);

-- Written with the move that causes them, and deleted once they are sent, seen or out of date.
CREATE TABLE notices (
    room_id TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    is_warning BOOLEAN NOT NULL,
    session_id TEXT NOT NULL REFERENCES subscriptions (session_id) ON DELETE CASCADE ON UPDATE CASCADE,
    kind TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    try_at BIGINT NOT NULL,
    PRIMARY KEY (room_id, player_id, is_warning, session_id)
);
CREATE INDEX notices_by_time ON notices (try_at);
CREATE INDEX notices_by_session ON notices (session_id);

CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    room_id TEXT NOT NULL,
    season BIGINT NOT NULL
);

-- Both the user and the name are null for one who has gone. The first who has not is the host.
CREATE TABLE regulars (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    user_id BIGINT,
    name TEXT,
    PRIMARY KEY (club_id, number)
);
CREATE INDEX regulars_by_user ON regulars (user_id);

CREATE TABLE club_settings (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    settings TEXT NOT NULL,
    PRIMARY KEY (club_id, game)
);

CREATE TABLE club_results (
    club_id TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    room_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    regular BIGINT NOT NULL,
    season BIGINT NOT NULL,
    game TEXT NOT NULL,
    at BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (club_id, room_id, version, regular)
);

CREATE TABLE open_tables (
    room_id TEXT PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    host_id BIGINT NOT NULL,
    settings TEXT NOT NULL,
    players BIGINT NOT NULL,
    seats BIGINT NOT NULL,
    listed_until BIGINT NOT NULL
);

-- Those who wait for opponents, and the room that each has been given.
CREATE TABLE seekers (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    room_id TEXT
);

CREATE TABLE invitations (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    from_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    at BIGINT NOT NULL,
    dismissed BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, room_id)
);
CREATE INDEX invitations_by_room ON invitations (room_id);
CREATE INDEX invitations_by_sender ON invitations (from_id);

CREATE TABLE blocks (
    user_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    owner_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    terms TEXT NOT NULL,
    progress TEXT NOT NULL,
    bracket TEXT,
    next_round_at BIGINT,
    wake_at BIGINT,
    -- Rises with every change, so that of two nodes only one takes a step.
    revision BIGINT NOT NULL,
    updated_at BIGINT NOT NULL
);
CREATE INDEX tournaments_by_wake_at ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_by_owner ON tournaments (owner_id);

CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    user_id BIGINT REFERENCES users (id) ON DELETE SET NULL,
    seeding BIGINT,
    withdrawn BOOLEAN NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- Written with the entry that opens the room, whose key makes that happen once.
CREATE TABLE fixtures (
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round BIGINT NOT NULL,
    number BIGINT NOT NULL,
    room_id TEXT NOT NULL UNIQUE REFERENCES rooms (id),
    -- The entrant in each seat, as a JSON array.
    seated TEXT NOT NULL,
    PRIMARY KEY (tournament_id, round, number)
);

-- Reports of the same thing share an id.
CREATE TABLE reports (
    id TEXT NOT NULL,
    reporter_id BIGINT NOT NULL,
    accused_id BIGINT REFERENCES users (id) ON DELETE CASCADE,
    room_id TEXT,
    evidence TEXT NOT NULL,
    remedy TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (id, reporter_id)
);

CREATE TABLE bans (
    user_id BIGINT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    -- A keyed hash of where they last came from.
    address TEXT,
    at BIGINT NOT NULL
);

CREATE TABLE operator_acts (
    at BIGINT NOT NULL,
    act TEXT NOT NULL,
    user_id BIGINT
);

-- Numbered, so that of two nodes only one makes each.
CREATE TABLE backups (
    number BIGINT PRIMARY KEY,
    at BIGINT NOT NULL,
    file TEXT,
    error TEXT
);

-- The ACME account's key and the certificate.
CREATE TABLE certificates (
    name TEXT PRIMARY KEY,
    value BYTEA NOT NULL
);
CREATE INDEX sessions_by_public_id ON sessions (public_id);
