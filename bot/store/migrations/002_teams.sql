-- The team that a player has chosen in the lobby, counted from 0. In play, their Survivors say which it is.
ALTER TABLE players ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
