-- A mission with the cards it is played with, as JSON. A game keeps its own, whatever happens to the files.
CREATE TABLE boxes (
    hash TEXT PRIMARY KEY,
    box  TEXT NOT NULL
);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because old buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,                   -- minus the user's id, for their tutorial
    host_id    INTEGER NOT NULL,
    box_hash   TEXT NOT NULL REFERENCES boxes,
    status     TEXT NOT NULL,                      -- lobby, playing, won, lost or ended
    revision   INTEGER NOT NULL,
    snapshot   TEXT,                               -- the whole state, secrets included; null in the lobby
    post       TEXT NOT NULL                       -- the channel message that is still growing
);
CREATE INDEX games_by_channel ON games (channel_id);
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id) WHERE status IN ('lobby', 'playing');

CREATE TABLE players (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,                    -- 0 for the computer
    name      TEXT NOT NULL,
    survivors TEXT NOT NULL,                       -- ids, separated by spaces
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- Append-only. It is read for recaps and never replayed.
CREATE TABLE log (
    game_id        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision       INTEGER NOT NULL,
    interaction_id INTEGER UNIQUE,                 -- so that a repeated delivery changes nothing
    user_id        INTEGER NOT NULL,
    at             TEXT NOT NULL,
    command        TEXT NOT NULL,
    events         TEXT NOT NULL,
    frames         TEXT,                           -- the public state at each change of phase, for the replay
    PRIMARY KEY (game_id, revision)
);

-- A row a message. A later scene replaces one that was not sent yet; the row goes once the message is final.
CREATE TABLE outbox (
    channel_id INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    scene      TEXT,                               -- null when the channel is up to date
    message_id INTEGER,
    failures   INTEGER NOT NULL DEFAULT 0,
    retry_at   REAL DEFAULT 0,                     -- Unix time; null parks the row until someone uses the game
    PRIMARY KEY (channel_id, game_id, number)
);

-- The rules that have been explained to a user, each once.
CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    topic   TEXT NOT NULL,
    PRIMARY KEY (user_id, topic)
) WITHOUT ROWID;

CREATE TABLE saved_rolls (
    user_id INTEGER NOT NULL,
    key     TEXT NOT NULL,                         -- the name without case or punctuation
    name    TEXT NOT NULL,
    dice    TEXT NOT NULL,                         -- as it was typed
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
