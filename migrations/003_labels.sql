-- A label belongs to the prompt, so the new reply after a rewind does not inherit it.
CREATE TABLE labels (
  prompt_id TEXT PRIMARY KEY,
  -- NULL for a prompt that answers no stop.
  stop_id TEXT,
  kind TEXT NOT NULL,
  labelled_at INTEGER NOT NULL
) WITHOUT ROWID;
