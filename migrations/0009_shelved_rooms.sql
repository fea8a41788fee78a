-- Whether its table has moved on and its game has stopped, so that "my games" shows an evening once.
ALTER TABLE rooms ADD COLUMN shelved BOOLEAN NOT NULL DEFAULT FALSE;
