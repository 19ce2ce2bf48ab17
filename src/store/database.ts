import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf, messageOf, UserError } from '../errors';
import { migrate } from './migrate';

export type Store = Database.Database;

const WAIT_FOR_WRITER_MS = 120_000;

/** Opens the database, creating or upgrading it as needed. One that is not ours, or is newer, is left untouched. */
export function openStore(path: string): Store {
  let store: Store | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its journal files the mode of the database.
    closeSync(openSync(path, 'a', 0o600));
    store = new Database(path, { timeout: WAIT_FOR_WRITER_MS });
    migrate(store);
    return store;
  } catch (error) {
    store?.close();
    if (error instanceof UserError) throw error;
    const cause = codeOf(error) === 'SQLITE_NOTADB' ? 'it is not a stopscore database' : messageOf(error);
    throw new UserError(`Cannot open ${path}: ${cause}. Name another file with --db.`, { cause: error });
  }
}

/** Runs `work` as one transaction that holds the write lock from its start, so that other commands wait their turn. */
export function write<T>(store: Store, work: () => T): T {
  return store.transaction(work).immediate();
}
