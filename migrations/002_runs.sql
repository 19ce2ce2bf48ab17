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

-- What `replay --resume` needs. A pattern list's run has none: it is stored whole or not at all.
CREATE TABLE run_plans (
  run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  -- 1 once the hook was seen to leave files for its next stop.
  stateful INTEGER NOT NULL DEFAULT 0,
  -- How the hook was named, its fingerprint and the ids of the stops, as JSON.
  plan TEXT NOT NULL
);
