-- Each stop and prompt becomes one row with its text. What the classifier makes of the text moves to tables of its
-- own, which are filled when a query needs them. A replay's repeated reasons are stored once.

DROP TRIGGER reply_removed;
DROP TABLE anchors;

-- A row of `stops` or `prompts` is one copy of a record, in one file. Resumes and forks repeat records under the
-- same id, and queries pick the winning copy. `file` has no foreign key, because a file's row is written last.
CREATE TABLE new_stops (
  key INTEGER PRIMARY KEY,
  file INTEGER NOT NULL,
  id TEXT NOT NULL,
  session_id TEXT NOT NULL,
  time INTEGER NOT NULL,
  project TEXT NOT NULL,
  model TEXT,
  version TEXT,
  headless INTEGER NOT NULL,
  -- 1 where the record says that it was copied from another session.
  copied INTEGER NOT NULL,
  -- The length of the file up to and including the stop; NULL once the file no longer holds it.
  end_offset INTEGER,
  -- Nearly every stop has one copy and at most one reply, and then `reply` is that prompt's key. For any other,
  -- `contested` is 1 and queries have to choose.
  reply INTEGER,
  contested INTEGER NOT NULL DEFAULT 0,
  hook_active INTEGER NOT NULL,
  sent_back INTEGER NOT NULL,
  -- The AskUserQuestion calls since the previous stop or prompt.
  ask_calls INTEGER NOT NULL,
  -- The long columns come last, so that reading the others does not load them.
  context TEXT NOT NULL,
  live TEXT,
  message TEXT
);
INSERT INTO new_stops
  SELECT key, file, id, session_id, time, project, model, version, headless, copied, end_offset,
    reply, contested, hook_active, sent_back, 0, context, live, message
  FROM stops JOIN stop_texts USING (key);
DROP TABLE stop_texts;
DROP TABLE stops;
ALTER TABLE new_stops RENAME TO stops;
CREATE UNIQUE INDEX stops_by_id ON stops (id, file);
CREATE INDEX stops_by_time ON stops (time, reply, contested);
CREATE INDEX stops_by_file ON stops (file, end_offset);

CREATE TABLE new_prompts (
  key INTEGER PRIMARY KEY,
  file INTEGER NOT NULL,
  id TEXT NOT NULL,
  session_id TEXT NOT NULL,
  time INTEGER NOT NULL,
  project TEXT NOT NULL,
  model TEXT,
  version TEXT,
  headless INTEGER NOT NULL,
  copied INTEGER NOT NULL,
  end_offset INTEGER,
  follows TEXT NOT NULL,
  stop_id TEXT,
  -- An ancestor record that has not been found yet, so that it is not known what the prompt follows.
  loose_parent TEXT,
  text TEXT NOT NULL
);
INSERT INTO new_prompts
  SELECT key, file, id, session_id, time, project, model, version, headless, copied, end_offset,
    follows, stop_id, loose_parent, text
  FROM prompts JOIN prompt_texts USING (key);
DROP TABLE prompt_texts;
DROP TABLE prompts;
ALTER TABLE new_prompts RENAME TO prompts;
CREATE UNIQUE INDEX prompts_by_id ON prompts (id, file);
CREATE INDEX prompts_by_file ON prompts (file, end_offset);
CREATE INDEX prompts_by_stop ON prompts (stop_id) WHERE stop_id IS NOT NULL;
CREATE INDEX loose_prompts ON prompts (loose_parent) WHERE loose_parent IS NOT NULL;

CREATE TABLE new_damage (
  file INTEGER NOT NULL,
  line INTEGER NOT NULL,
  cause TEXT NOT NULL,
  PRIMARY KEY (file, line)
) WITHOUT ROWID;
INSERT INTO new_damage SELECT file, line, cause FROM damage;
DROP TABLE damage;
ALTER TABLE new_damage RENAME TO damage;

CREATE TABLE new_files (
  key INTEGER PRIMARY KEY,
  path TEXT NOT NULL UNIQUE,
  -- As last read. A file with the same size, time and rules is not opened.
  size INTEGER NOT NULL,
  modified REAL NOT NULL,
  -- The version of the rules that it was read by.
  rules TEXT NOT NULL,
  -- 1 while it is not on disk.
  gone INTEGER NOT NULL,
  -- The client's release that last wrote to it.
  version TEXT,
  -- A digest of both ends of what was read, which tells an append from a rewrite.
  fingerprint TEXT NOT NULL,
  -- Where and how to go on reading, as JSON. NULL has the file read from its start.
  cursor TEXT
);
-- A file without records may be one that was forgotten, and its path names the project.
INSERT INTO new_files SELECT key, path, size, modified, '', 0, version, fingerprint, NULL FROM files
  WHERE key IN (SELECT file FROM stops UNION SELECT file FROM prompts);
DELETE FROM damage WHERE file NOT IN (SELECT key FROM new_files);
DROP TABLE files;
ALTER TABLE new_files RENAME TO files;

-- The folders that a default source has been in. `name` is the same wherever the home is: ~/.claude/projects.
CREATE TABLE default_sources (
  name TEXT NOT NULL,
  path TEXT NOT NULL,
  PRIMARY KEY (name, path)
) WITHOUT ROWID;

-- The classifier's readings, by the key of the stop or prompt.
CREATE TABLE endings (key INTEGER PRIMARY KEY, ending TEXT NOT NULL);
CREATE TABLE risks (key INTEGER PRIMARY KEY, risky INTEGER NOT NULL);
CREATE TABLE kinds (key INTEGER PRIMARY KEY, kind TEXT NOT NULL, confidence REAL NOT NULL, needless REAL NOT NULL);
DELETE FROM meta WHERE name = 'reader';

CREATE TRIGGER stop_removed AFTER DELETE ON stops BEGIN
  DELETE FROM endings WHERE key = old.key;
  DELETE FROM risks WHERE key = old.key;
END;
CREATE TRIGGER prompt_removed AFTER DELETE ON prompts BEGIN
  DELETE FROM kinds WHERE key = old.key;
  UPDATE stops SET reply = NULL WHERE id = old.stop_id AND reply = old.key;
END;
CREATE TRIGGER prompt_anchored AFTER UPDATE OF stop_id ON prompts BEGIN
  DELETE FROM kinds WHERE key = old.key;
END;

-- A model's word on a prompt. It wins over the classifier's, and the user's label wins over it.
CREATE TABLE model_labels (
  prompt_id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  model TEXT NOT NULL,
  labelled_at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE reasons (key INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
INSERT OR IGNORE INTO reasons (text)
  SELECT reason FROM outcomes WHERE reason NOT NULL UNION ALL SELECT doubt FROM outcomes WHERE doubt NOT NULL;
CREATE TABLE new_outcomes (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  stop_id TEXT NOT NULL,
  verdict TEXT NOT NULL,
  -- `reason` and `doubt` are keys of `reasons`.
  reason INTEGER,
  duration_ms REAL,
  minimal_transcript INTEGER NOT NULL,
  fidelity TEXT,
  doubt INTEGER,
  PRIMARY KEY (run, stop_id)
) WITHOUT ROWID;
INSERT INTO new_outcomes
  SELECT run, stop_id, verdict, (SELECT key FROM reasons WHERE text = reason), duration_ms, minimal_transcript,
    fidelity, (SELECT key FROM reasons WHERE text = doubt)
  FROM outcomes;
DROP TABLE outcomes;
ALTER TABLE new_outcomes RENAME TO outcomes;

-- The time of a session's first forgotten record. What hooks say from then on may quote it, and is not stored.
CREATE TABLE forgotten_sessions (id TEXT PRIMARY KEY, since INTEGER NOT NULL) WITHOUT ROWID;

-- Transcripts that hold only forgotten records. A path names its project, so only a digest of it is kept.
CREATE TABLE forgotten_files (digest TEXT PRIMARY KEY, size INTEGER NOT NULL, modified REAL NOT NULL) WITHOUT ROWID;
