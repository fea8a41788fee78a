-- For a team's message, the ids of the players who were in the team, as a JSON array.
ALTER TABLE chat ADD COLUMN hearers TEXT;
-- The id of the place that it points at.
ALTER TABLE chat ADD COLUMN ping TEXT;
