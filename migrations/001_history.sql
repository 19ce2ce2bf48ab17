-- A row of `stops` or `prompts` is one copy of a record, in one file. Resumes and forks repeat records under the
-- same id; queries pick the winning copy among the files that they report on.

CREATE TABLE files (
  key INTEGER PRIMARY KEY,
  path TEXT NOT NULL UNIQUE,
  -- As last read. A file that still has this size and time is not opened.
  size INTEGER NOT NULL,
  modified REAL NOT NULL,
  -- Where and how to go on reading, as JSON.
  cursor TEXT NOT NULL,
  -- The client's release, where the file has answers from the model but no stop could be found in it.
  stopless_version TEXT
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
  -- The last record below the stop. A prompt in another file may name it as its parent.
  leaf_id TEXT NOT NULL,
  -- The length of the file up to and including the stop; NULL once the file no longer holds it.
  end_offset INTEGER,
  UNIQUE (id, file)
);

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
  -- The parent record, where it was not found in the same file.
  loose_parent TEXT,
  kind TEXT NOT NULL,
  confidence REAL NOT NULL,
  UNIQUE (id, file)
);
CREATE INDEX prompts_by_stop ON prompts (stop_id) WHERE stop_id IS NOT NULL;

CREATE TABLE prompt_texts (
  key INTEGER PRIMARY KEY REFERENCES prompts ON DELETE CASCADE,
  text TEXT NOT NULL
);

CREATE TABLE meta (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) WITHOUT ROWID;
