import { closeSync, openSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type Database from 'better-sqlite3';
import { UserError } from '../shared/errors';
import { packagePath } from '../shared/files';

/** "Stop" in ASCII. */
const APPLICATION_ID = 0x53746f70;

/** A name in `meta`. While it is there, free pages of the file may hold deleted text. */
export const NEEDS_COMPACTING = 'needs compacting';

/** Applies the files of `migrations` that the database has not seen, all or none. */
export function migrate(store: Database.Database): void {
  const migrations = readdirSync(packagePath('migrations')).sort();
  if (formatOf(store, migrations.length) === migrations.length) return;

  store
    .transaction(() => {
      // Another command may have got here first.
      const format = formatOf(store, migrations.length);
      if (format === migrations.length) return;
      if (format > 0) backUp(store, format);
      for (const name of migrations.slice(format)) store.exec(readFileSync(packagePath('migrations', name), 'utf8'));
      if (format > 0) store.prepare("INSERT OR REPLACE INTO meta VALUES (?, 'yes')").run(NEEDS_COMPACTING);
      store.pragma(`application_id = ${APPLICATION_ID}`);
      store.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}

export function notOurs(path: string): UserError {
  return new UserError(`${path} is not a stopscore database, so it was left alone. Name another file with --db.`);
}

function formatOf(store: Database.Database, newest: number): number {
  const [owner, format, tables] = store
    .prepare<[], [number, number, number]>(
      'SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version',
    )
    .raw()
    .get() as [number, number, number];
  if (owner !== APPLICATION_ID && (owner !== 0 || format !== 0 || tables > 0)) throw notOurs(store.name);
  if (format > newest) {
    throw new UserError(
      `${store.name} was written by a newer stopscore (format ${format}; this one reads up to ${newest}). Upgrade stopscore.`,
    );
  }
  return format;
}

/** The copies that upgrades left beside the database. */
export function listBackups(store: Database.Database): string[] {
  const prefix = `${basename(store.name)}.format-`;
  const names = readdirSync(dirname(store.name));
  const isBackup = (name: string) => name.startsWith(prefix) && /^\d+\.bak(?:\.part)?$/.test(name.slice(prefix.length));
  return names.filter(isBackup).map((name) => join(dirname(store.name), name));
}

function backUp(store: Database.Database, format: number): void {
  const backup = `${store.name}.format-${format}.bak`;
  const unfinished = `${backup}.part`;
  closeSync(openSync(unfinished, 'w', 0o600));
  // The connection that holds the write lock cannot vacuum, but a second one can still read.
  const reader = new (store.constructor as typeof Database)(store.name, { readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(unfinished);
  } finally {
    reader.close();
  }
  renameSync(unfinished, backup);
}
