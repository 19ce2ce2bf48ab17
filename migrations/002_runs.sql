CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  hook TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  finished_at INTEGER,
  selection TEXT NOT NULL,
  workspace TEXT NOT NULL,
  list TEXT
);

CREATE TABLE outcomes (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  stop_id TEXT NOT NULL,
  verdict TEXT NOT NULL,
  reason TEXT,
  duration_ms REAL,
  minimal_transcript INTEGER NOT NULL,
  fidelity TEXT,
  doubt TEXT,
  PRIMARY KEY (run, stop_id)
) WITHOUT ROWID;
