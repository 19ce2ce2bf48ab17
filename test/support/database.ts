import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { ROOT } from './cli';

export const MIGRATIONS = readdirSync(join(ROOT, 'migrations')).sort();

/** Runs `use` on a plain connection, which migrates nothing. */
export function withDatabase(path, use) {
  const database = new Database(path);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

export const integrityOf = (path) =>
  withDatabase(path, (database) => database.pragma('integrity_check', { simple: true }));

/** Writes what `current` holds as a release with only the first `format` migrations would have stored it. */
export function writeOlderFormat(current, path, format) {
  withDatabase(path, (database) => {
    for (const name of MIGRATIONS.slice(0, format)) database.exec(readFileSync(join(ROOT, 'migrations', name), 'utf8'));
    database.prepare('ATTACH ? AS current').run(current);
    const tables = database.prepare(
      "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    );
    for (const table of tables.pluck().all()) database.exec(`INSERT INTO main.${table} SELECT * FROM current.${table}`);
    database.pragma(`application_id = ${database.pragma('current.application_id', { simple: true })}`);
    database.pragma(`user_version = ${format}`);
  });
}
