-- A mission with the cards it is played with, as JSON. A game keeps its own, whatever happens to the files.
CREATE TABLE boxes (
    hash TEXT PRIMARY KEY,
    box  TEXT NOT NULL
);

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because old buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,                   -- minus the user's id for their tutorial, and 0 once put away
    host_id    INTEGER NOT NULL,
    box_hash   TEXT NOT NULL REFERENCES boxes,
    status     TEXT NOT NULL,                      -- lobby, playing, won, lost or ended
    revision   INTEGER NOT NULL,
    snapshot   TEXT,                               -- the whole state, secrets included; null in the lobby
    post       TEXT NOT NULL,                      -- the channel message that is still growing
    affairs    TEXT NOT NULL,                      -- the pace, who is waited for, plans and what can be undone
    logged     INTEGER NOT NULL DEFAULT 0          -- the bytes in its log, which count against its server's limit
);
CREATE INDEX games_by_server ON games (guild_id, status);
CREATE INDEX games_by_channel ON games (channel_id);
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id) WHERE status IN ('lobby', 'playing');

CREATE TABLE players (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,                    -- 0 for the computer
    name      TEXT NOT NULL,
    survivors TEXT NOT NULL,                       -- ids, separated by spaces
    missed    INTEGER NOT NULL,                    -- deadlines in a row
    away_till REAL,                                -- Unix time
    stand_in  INTEGER,                             -- who plays for them until then
    team      INTEGER NOT NULL,                    -- chosen in the lobby, from 0; in play their Survivors decide it
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

-- Append-only, with a row a move. It is read for recaps and never replayed.
CREATE TABLE log (
    game_id        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision       INTEGER NOT NULL,
    request        INTEGER NOT NULL,               -- the first revision of the transaction that wrote it
    interaction_id INTEGER UNIQUE,                 -- so that a repeated delivery changes nothing
    user_id        INTEGER NOT NULL,               -- 0 for the bot
    user_name      TEXT NOT NULL,
    at             TEXT NOT NULL,
    command        TEXT NOT NULL,
    played         INTEGER NOT NULL,               -- whether it moved the game, as a plan or a reminder does not
    back_to        INTEGER,                        -- for an undo or a rewind: the moves after this revision are void
    events         TEXT NOT NULL,
    frames         TEXT,                           -- the public state at each change of phase, for the replay
    PRIMARY KEY (game_id, revision)
);

-- What undo and rewind go back to. They are deleted once nothing can.
CREATE TABLE snapshots (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    turn     TEXT,                                 -- the Survivor whose turn began next; null within a turn
    saved    BLOB NOT NULL,                        -- the state and the open post, as compressed JSON
    PRIMARY KEY (game_id, revision)
);

-- A campaign file with all of its missions, as JSON, for a campaign that is not just as shipped.
CREATE TABLE stories (
    hash  TEXT PRIMARY KEY,
    story TEXT NOT NULL
);

CREATE TABLE campaigns (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, because old buttons carry it
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    story       TEXT NOT NULL,                     -- its id in the library, or its folder in missions/
    story_hash  TEXT REFERENCES stories,           -- null for one that is just as shipped
    host_id     INTEGER NOT NULL,
    host_name   TEXT NOT NULL,
    seed        TEXT NOT NULL,                     -- secret; it decides the Keep rolls
    ironman     INTEGER NOT NULL,
    sheets_only INTEGER NOT NULL,                  -- played with the real box
    options     TEXT NOT NULL,                     -- table options, separated by spaces
    status      TEXT NOT NULL,                     -- lobby, playing, between, won, lost or ended
    won         TEXT NOT NULL,                     -- missions, in order, separated by spaces
    leader      TEXT NOT NULL,
    mission     TEXT NOT NULL,                     -- the one in play, or just lost
    game_id     INTEGER REFERENCES games,          -- the game whose earnings count
    revision    INTEGER NOT NULL,
    post        INTEGER NOT NULL,                  -- the number of its latest message
    pace        TEXT NOT NULL,                     -- live, daily or relaxed
    compact     INTEGER NOT NULL,
    wait        TEXT NOT NULL                      -- who is waited for between missions, as JSON
);
CREATE INDEX campaigns_by_server ON campaigns (guild_id);
CREATE INDEX campaigns_by_game ON campaigns (game_id);
CREATE INDEX campaigns_by_channel ON campaigns (channel_id);
CREATE UNIQUE INDEX one_live_campaign_a_channel ON campaigns (channel_id)
    WHERE status IN ('lobby', 'playing', 'between');

-- A game's place in its campaign, as JSON. It is apart from `games`, whose rows every move rewrites.
CREATE TABLE chapters (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    chapter TEXT NOT NULL
);

-- From here to `earnings`, a campaign as it stood after the last mission that it won.
CREATE TABLE sheets (
    campaign_id   INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    sheet         INTEGER NOT NULL,                -- it keeps this number as Survivors and holders change
    survivor      TEXT NOT NULL,
    holder_id     INTEGER,                         -- null for the computer or, with the real box, the host
    holder_name   TEXT,
    cxp           INTEGER NOT NULL,
    bonus_actions INTEGER NOT NULL,                -- in reserve; sheets_now has those spent
    PRIMARY KEY (campaign_id, sheet),
    UNIQUE (campaign_id, survivor)
);
CREATE INDEX sheets_by_holder ON sheets (holder_id);

CREATE TABLE campaign_skills (
    campaign_id INTEGER NOT NULL,
    sheet       INTEGER NOT NULL,
    skill       TEXT NOT NULL,
    FOREIGN KEY (campaign_id, sheet) REFERENCES sheets ON DELETE CASCADE
);
CREATE INDEX campaign_skills_by_sheet ON campaign_skills (campaign_id, sheet);

CREATE TABLE equipment_kept (
    campaign_id INTEGER NOT NULL,
    sheet       INTEGER NOT NULL,
    card        TEXT NOT NULL,
    FOREIGN KEY (campaign_id, sheet) REFERENCES sheets ON DELETE CASCADE
);
CREATE INDEX equipment_kept_by_sheet ON equipment_kept (campaign_id, sheet);

-- A sheet's living members, but for the one who plays it.
CREATE TABLE posse_members (
    campaign_id INTEGER NOT NULL,
    sheet       INTEGER NOT NULL,
    survivor    TEXT NOT NULL,
    PRIMARY KEY (campaign_id, survivor),           -- nobody is in two Posses
    FOREIGN KEY (campaign_id, sheet) REFERENCES sheets ON DELETE CASCADE
);

-- Trades of Posse members that wait for the second player's consent. They lapse when a mission starts.
CREATE TABLE posse_offers (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number      INTEGER NOT NULL,                  -- the campaign's revision when it was made; its buttons carry it
    user_id     INTEGER NOT NULL,                  -- who made it
    member      TEXT NOT NULL,                     -- goes from the sheet `giver` to the sheet `taker`
    giver       INTEGER NOT NULL,
    taker       INTEGER NOT NULL,
    swap        TEXT NOT NULL,                     -- goes the other way; empty for nobody
    PRIMARY KEY (campaign_id, number)
);

-- The rolls of the open checklist. Earlier ones are in campaign_log.
CREATE TABLE keep_rolls (
    campaign_id INTEGER NOT NULL,
    sheet       INTEGER NOT NULL,
    card        TEXT NOT NULL,
    dice        TEXT NOT NULL,                     -- separated by spaces; empty until they are rolled
    FOREIGN KEY (campaign_id, sheet) REFERENCES sheets ON DELETE CASCADE
);
CREATE INDEX keep_rolls_by_sheet ON keep_rolls (campaign_id, sheet);

CREATE TABLE achievements (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    sheet       INTEGER,                           -- null for a collective one
    name        TEXT NOT NULL,
    count       INTEGER NOT NULL,
    FOREIGN KEY (campaign_id, sheet) REFERENCES sheets ON DELETE CASCADE
);
CREATE INDEX achievements_by_sheet ON achievements (campaign_id, sheet);

CREATE TABLE dead (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    survivor    TEXT NOT NULL,
    PRIMARY KEY (campaign_id, survivor)
);

-- What missions earn, written with the move that earns it. A win adds its game's rows to the tables above, so
-- deleting those after a revision takes back what was earned since.
CREATE TABLE earnings (
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    game_id     INTEGER REFERENCES games,          -- null with the real box
    revision    INTEGER NOT NULL,
    survivor    TEXT NOT NULL,                     -- empty for a collective achievement
    kind        TEXT NOT NULL,                     -- cxp, skill, bonus, spent, mark, achievement, death, card or rallied
    name        TEXT NOT NULL,
    amount      INTEGER NOT NULL
);
CREATE INDEX earnings_by_campaign ON earnings (campaign_id, game_id, revision);
CREATE INDEX earnings_by_game ON earnings (game_id);

-- For people who query the file: the sheets with what the mission in play has earned.
CREATE VIEW sheets_now AS
SELECT sheets.campaign_id, sheet, sheets.survivor, holder_name,
       cxp + coalesce(sum(amount) FILTER (WHERE kind = 'cxp'), 0)             AS cxp,
       bonus_actions + coalesce(sum(amount) FILTER (WHERE kind = 'bonus'), 0) AS bonus_actions,
       coalesce(sum(amount) FILTER (WHERE kind = 'spent'), 0)                 AS bonus_spent
FROM sheets
JOIN campaigns ON campaigns.id = sheets.campaign_id
LEFT JOIN earnings ON earnings.campaign_id = campaigns.id AND earnings.game_id IS campaigns.game_id
                  AND earnings.survivor = sheets.survivor
GROUP BY sheets.campaign_id, sheet;

-- Append-only: what /campaign history tells.
CREATE TABLE campaign_log (
    campaign_id    INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    revision       INTEGER NOT NULL,
    interaction_id INTEGER UNIQUE,                 -- so that a repeated delivery changes nothing
    user_id        INTEGER NOT NULL,
    user_name      TEXT NOT NULL,
    at             TEXT NOT NULL,
    told           TEXT NOT NULL,                  -- a line of plain text for each thing done
    PRIMARY KEY (campaign_id, revision)
);

-- A campaign of the Chronicles role-playing game.
CREATE TABLE chronicles (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, because old buttons carry it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live       INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    snapshot   TEXT NOT NULL,                      -- the whole state, secrets included
    affairs    TEXT NOT NULL,                      -- seats, GMs, drafts, who is waited for and the open messages
    logged     INTEGER NOT NULL DEFAULT 0          -- the bytes in its log, which count against its server's limit
);
CREATE INDEX chronicles_by_server ON chronicles (guild_id);
CREATE INDEX chronicles_by_channel ON chronicles (channel_id);
CREATE UNIQUE INDEX one_live_chronicle_a_channel ON chronicles (channel_id) WHERE live;

-- Who sits in `affairs`, so that a user's campaigns can be found.
CREATE TABLE chronicle_seats (
    chronicle_id INTEGER NOT NULL REFERENCES chronicles ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    name         TEXT NOT NULL,
    PRIMARY KEY (chronicle_id, user_id)
) WITHOUT ROWID;
CREATE INDEX chronicle_seats_by_user ON chronicle_seats (user_id);

CREATE TABLE chronicle_log (
    chronicle_id   INTEGER NOT NULL REFERENCES chronicles ON DELETE CASCADE,
    step           INTEGER NOT NULL,
    interaction_id INTEGER UNIQUE,                 -- so that a repeated delivery changes nothing
    user_id        INTEGER NOT NULL,
    user_name      TEXT NOT NULL,
    at             TEXT NOT NULL,
    lines          TEXT NOT NULL,                  -- as JSON, secrets included
    undoable       INTEGER NOT NULL,
    before         BLOB,                           -- the state, compressed, if it changed and can be undone
    void           INTEGER NOT NULL,               -- it has been undone
    thread_id      INTEGER NOT NULL,               -- the private thread that it was told in, or 0
    PRIMARY KEY (chronicle_id, step)
);

-- A row a message, of a game, a campaign, a chronicle or else a nudge, in the order that they are due. A later scene
-- replaces one that was not sent yet; the row goes once the message is final.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, as a row may be deleted while it is being sent
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    game_id     INTEGER REFERENCES games ON DELETE CASCADE,
    campaign_id INTEGER REFERENCES campaigns ON DELETE CASCADE,
    chronicle_id INTEGER REFERENCES chronicles ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    scene       TEXT,                              -- null when the channel is up to date
    message_id  INTEGER,
    failures    INTEGER NOT NULL DEFAULT 0,
    retry_at    REAL DEFAULT 0,                    -- Unix time; null parks the row until someone uses the game
    UNIQUE (game_id, number, channel_id)
);
CREATE INDEX outbox_owed ON outbox (channel_id) WHERE scene IS NOT NULL;
CREATE UNIQUE INDEX one_row_a_notice ON outbox (campaign_id, number) WHERE campaign_id IS NOT NULL;
CREATE UNIQUE INDEX one_row_a_bulletin ON outbox (chronicle_id, number) WHERE chronicle_id IS NOT NULL;

-- When a channel next needs looking at. It may be too early, which costs a look, but never too late.
CREATE TABLE timers (
    channel_id INTEGER PRIMARY KEY,
    due_at     REAL NOT NULL                       -- Unix time
);
CREATE INDEX timers_by_time ON timers (due_at);

-- When the bot could not be reached, which no deadline counts. With no server, the open row began at the last
-- heartbeat. With one, it began when the bot was removed from there.
CREATE TABLE outages (
    began    REAL NOT NULL,
    ended    REAL,
    guild_id INTEGER
);
CREATE INDEX outages_by_server ON outages (guild_id);

-- What /setup has set, as JSON.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    rules    TEXT NOT NULL
);

-- Each channel's latest bug. Its game is stuck for as long as its `progress` stays the same.
CREATE TABLE faults (
    channel_id INTEGER PRIMARY KEY,
    error_id   TEXT NOT NULL,
    progress   INTEGER NOT NULL                    -- the sum of the revisions of all that is live there
);

-- A user's time zone, quiet hours, standing orders and absences, as JSON.
CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    profile TEXT NOT NULL
);

-- The rules that have been explained to a user, each once.
CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    topic   TEXT NOT NULL,
    PRIMARY KEY (user_id, topic)
) WITHOUT ROWID;

-- Each server's own missions, campaigns and packs, as they were uploaded.
CREATE TABLE library (
    guild_id INTEGER NOT NULL,
    id       TEXT NOT NULL,
    kind     TEXT NOT NULL,                        -- mission, campaign or pack
    title    TEXT NOT NULL,
    edition  TEXT NOT NULL,                        -- empty for a pack of tiles alone
    about    TEXT NOT NULL,                        -- a line for lists
    in_use   INTEGER NOT NULL,                     -- a pack that every new game of its edition uses
    suffix   TEXT NOT NULL,
    source   BLOB NOT NULL,
    PRIMARY KEY (guild_id, id)
);

CREATE TABLE saved_rolls (
    user_id INTEGER NOT NULL,
    key     TEXT NOT NULL,                         -- the name without case or punctuation
    name    TEXT NOT NULL,
    dice    TEXT NOT NULL,                         -- as it was typed
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;

-- All that is being played. A campaign and its mission in play are a row each.
CREATE VIEW live AS
SELECT 'game' AS kind, id, guild_id, channel_id, host_id, revision FROM games WHERE status IN ('lobby', 'playing')
UNION ALL
SELECT 'campaign', id, guild_id, channel_id, host_id, revision FROM campaigns
WHERE status IN ('lobby', 'playing', 'between')
UNION ALL
SELECT 'chronicle', id, guild_id, channel_id, CAST(json_extract(affairs, '$.party.host') AS INTEGER), revision
FROM chronicles WHERE live;  -- without the cast, SQLite scans every live game to find one server's

-- Each name that a user has had in a game, campaign or chronicle, so that /privacy finds all of it and reads no other.
CREATE TABLE appearances (
    user_id INTEGER NOT NULL,
    kind    TEXT NOT NULL,                         -- as in `live`
    id      INTEGER NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (user_id, kind, id, name)
) WITHOUT ROWID;
CREATE TRIGGER seated_in_a_game AFTER INSERT ON players WHEN new.user_id BEGIN
    INSERT INTO appearances VALUES (new.user_id, 'game', new.game_id, new.name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER acted_in_a_game AFTER INSERT ON log WHEN new.user_id BEGIN
    INSERT INTO appearances VALUES (new.user_id, 'game', new.game_id, new.user_name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER seated_in_a_campaign AFTER INSERT ON sheets WHEN new.holder_id BEGIN
    INSERT INTO appearances VALUES (new.holder_id, 'campaign', new.campaign_id, new.holder_name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER hosted_a_campaign AFTER UPDATE OF host_id ON campaigns WHEN new.host_id != old.host_id BEGIN
    INSERT INTO appearances VALUES (new.host_id, 'campaign', new.id, new.host_name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER acted_in_a_campaign AFTER INSERT ON campaign_log WHEN new.user_id BEGIN
    INSERT INTO appearances VALUES (new.user_id, 'campaign', new.campaign_id, new.user_name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER seated_in_a_chronicle AFTER INSERT ON chronicle_seats BEGIN
    INSERT INTO appearances VALUES (new.user_id, 'chronicle', new.chronicle_id, new.name) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER acted_in_a_chronicle AFTER INSERT ON chronicle_log WHEN new.user_id BEGIN
    INSERT INTO appearances VALUES (new.user_id, 'chronicle', new.chronicle_id, new.user_name) ON CONFLICT DO NOTHING;
END;
