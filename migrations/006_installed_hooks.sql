-- Which hook an install was. Earlier installs were all pattern lists, and their names are not known.
ALTER TABLE installs ADD COLUMN hook TEXT;
ALTER TABLE installs ADD COLUMN path TEXT;
-- The latest run of that hook at the time. No foreign key, since the user may delete the run.
ALTER TABLE installs ADD COLUMN run INTEGER;
-- Texts by which a transcript names the hook, as a JSON list.
ALTER TABLE installs ADD COLUMN marks TEXT NOT NULL DEFAULT '["stopscore-hook.cjs"]';
