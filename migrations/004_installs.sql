CREATE TABLE installs (
  settings_path TEXT NOT NULL,
  installed_at INTEGER NOT NULL,
  removed_at INTEGER,
  -- The folders of transcripts in which the hook's effect will show, as a JSON list.
  sources TEXT NOT NULL,
  PRIMARY KEY (settings_path, installed_at)
) WITHOUT ROWID;
