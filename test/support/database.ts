import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDriver } from '../../src/store/driver';
import { ROOT } from './cli';

export const FIXTURES = join(ROOT, 'test/store/fixtures');

/** Runs `use` on a plain connection, which migrates nothing. */
export function withDatabase(path, use) {
  const database = new (loadDriver())(path);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

export const integrityOf = (path) =>
  withDatabase(path, (database) => database.pragma('integrity_check', { simple: true }));

/** Writes the database of release 0.1.0 from the fixtures, with so many more stops of a deleted transcript. */
export function writeFormat4(path, moreStops = 0) {
  copyFileSync(join(FIXTURES, 'format-4/stopscore.db'), path);
  withDatabase(path, (database) =>
    database.exec(`
      WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n LIMIT ${moreStops})
      INSERT INTO stops SELECT 100 + n, 'more-' || n, file, session_id, time + n, copied, project, model, version,
        headless, ending, hook_active, sent_back, end_offset, NULL, 0
      FROM n, (SELECT * FROM stops WHERE file = (SELECT key FROM files WHERE path LIKE '%deleted.jsonl') LIMIT 1);
      INSERT INTO stop_texts SELECT key, (SELECT context FROM stop_texts LIMIT 1), NULL, printf('%.4000c', 'x')
      FROM stops WHERE key > 100`),
  );
}
