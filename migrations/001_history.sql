-- A row of `stops` or `prompts` is one copy of a record, in one file. Resumes and forks repeat records under the
-- same id; queries pick the winning copy among the files that they report on.

CREATE TABLE files (
  key INTEGER PRIMARY KEY,
  path TEXT NOT NULL UNIQUE,
  -- As last read. A file that still has this size and time is not opened.
  size INTEGER NOT NULL,
  modified REAL NOT NULL,
  -- The client's release that last wrote to it.
  version TEXT,
  -- A digest of both ends of what was read, which tells an append from a rewrite.
  fingerprint TEXT NOT NULL,
  -- Where and how to go on reading, as JSON.
  cursor TEXT NOT NULL
);

CREATE TABLE damage (
  file INTEGER NOT NULL REFERENCES files,
  line INTEGER NOT NULL,
  cause TEXT NOT NULL,
  PRIMARY KEY (file, line)
) WITHOUT ROWID;

CREATE TABLE stops (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  file INTEGER NOT NULL REFERENCES files,
  session_id TEXT NOT NULL,
  time INTEGER NOT NULL,
  -- 1 where the record says that it was copied from another session.
  copied INTEGER NOT NULL,
  project TEXT NOT NULL,
  model TEXT,
  version TEXT,
  headless INTEGER NOT NULL,
  ending TEXT NOT NULL,
  hook_active INTEGER NOT NULL,
  sent_back INTEGER NOT NULL,
  -- The length of the file up to and including the stop; NULL once the file no longer holds it.
  end_offset INTEGER,
  -- Nearly every stop has one copy and at most one reply, and then `reply` is that prompt's key. For any other,
  -- `contested` is 1 and queries have to choose.
  reply INTEGER,
  contested INTEGER NOT NULL DEFAULT 0,
  UNIQUE (id, file)
);
CREATE INDEX stops_by_time ON stops (time);
CREATE INDEX stops_by_file ON stops (file, end_offset);

CREATE TABLE stop_texts (
  key INTEGER PRIMARY KEY REFERENCES stops ON DELETE CASCADE,
  context TEXT NOT NULL,
  live TEXT,
  message TEXT
);

CREATE TABLE prompts (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  file INTEGER NOT NULL REFERENCES files,
  session_id TEXT NOT NULL,
  time INTEGER NOT NULL,
  copied INTEGER NOT NULL,
  project TEXT NOT NULL,
  model TEXT,
  version TEXT,
  headless INTEGER NOT NULL,
  follows TEXT NOT NULL,
  stop_id TEXT,
  -- The ancestor record at which the search for its stop was lost, until `anchors` supplies it.
  loose_parent TEXT,
  kind TEXT NOT NULL,
  confidence REAL NOT NULL,
  end_offset INTEGER,
  UNIQUE (id, file)
);
CREATE INDEX prompts_by_file ON prompts (file, end_offset);
CREATE INDEX loose_prompts ON prompts (loose_parent) WHERE loose_parent IS NOT NULL;
CREATE INDEX prompts_by_stop ON prompts (stop_id) WHERE stop_id IS NOT NULL;

CREATE TABLE prompt_texts (
  key INTEGER PRIMARY KEY REFERENCES prompts ON DELETE CASCADE,
  text TEXT NOT NULL
);

CREATE TRIGGER reply_removed AFTER DELETE ON prompts BEGIN
  UPDATE stops SET reply = NULL WHERE id = old.stop_id AND reply = old.key;
END;

-- For a stretch of a file, JSON that tells by record id what a prompt below that record would follow.
CREATE TABLE anchors (
  file INTEGER NOT NULL REFERENCES files,
  entries TEXT NOT NULL
);
CREATE INDEX anchors_by_file ON anchors (file);

-- The stops and prompts that the user had deleted, which no later ingest may store again.
CREATE TABLE forgotten (id TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE meta (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;
