CREATE TABLE installs (
  settings_path TEXT NOT NULL,
  installed_at INTEGER NOT NULL,
  removed_at INTEGER,
  PRIMARY KEY (settings_path, installed_at)
) WITHOUT ROWID;
