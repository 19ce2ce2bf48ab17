import { chmodSync, closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type Database from 'better-sqlite3';
import type { Phrases } from '../classify';
import { codeOf, messageOf, UserError } from '../shared/errors';
import { userFolder } from '../shared/files';
import { loadDriver } from './driver';
import { remedyFor } from './failure';
import { migrate, NEEDS_COMPACTING, notOurs } from './migrate';

export interface Store extends Database.Database {
  /** The user's own phrases, which the replies are read with. */
  readonly phrases: Phrases;
}

export const IN_MEMORY = ':memory:';
const WAIT_FOR_WRITER_MS = 120_000;

export function defaultStorePath(): string {
  return process.env.STOPSCORE_DB || join(userFolder('data'), 'stopscore.db');
}

/** Opens the database, creating or upgrading it as needed. One that is not ours, or is newer, is left untouched. */
export function openStore(path: string, phrases: Phrases = {}): Store {
  let store: Store | undefined;
  try {
    if (path !== IN_MEMORY) prepareFile(path);
    store = Object.assign(new (loadDriver())(path, { timeout: WAIT_FOR_WRITER_MS }), { phrases });
    // Large pages and a small cache make ingest quickest. The page size counts only for a new file.
    store.exec('PRAGMA page_size = 16384; PRAGMA cache_size = -4096');
    migrate(store);
    if (readMeta(store, NEEDS_COMPACTING)) compact(store);
    store.function('contains', { deterministic: true }, contains);
    return store;
  } catch (error) {
    store?.close();
    if (error instanceof UserError) throw error;
    if (codeOf(error) === 'SQLITE_NOTADB') throw notOurs(path);
    const remedy = remedyFor(error) ?? 'Name another file with --db.';
    throw new UserError(`Cannot open ${path}: ${messageOf(error)}. ${remedy}`, { cause: error });
  }
}

/** Makes a new database private. SQLite gives its journal the same mode. */
function prepareFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  // SQLite would take a file of one byte for an empty database, and overwrite it.
  if (stats && (stats.size === 1 || !stats.isFile())) throw notOurs(path);
  if (stats?.size) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
  chmodSync(path, 0o600);
}

/** Runs `work` as one transaction that holds the write lock from its start, so that other commands wait their turn. */
export function write<T>(store: Store, work: () => T): T {
  return store.transaction(work).immediate();
}

/** As `write`, for work that waits on other threads. Nothing else may use the connection meanwhile. */
export async function writeAsync<T>(store: Store, work: () => Promise<T>): Promise<T> {
  store.exec('BEGIN IMMEDIATE');
  try {
    const result = await work();
    store.exec('COMMIT');
    return result;
  } finally {
    if (store.inTransaction) store.exec('ROLLBACK');
  }
}

/**
 * Runs `work` as one transaction, then rewrites the file so that what it deleted is gone from the disk too. If that
 * is interrupted, the next command finishes it.
 */
export function writeAndCompact(store: Store, work: () => void): void {
  store.pragma('secure_delete = ON');
  write(store, () => {
    work();
    saveMeta(store, NEEDS_COMPACTING, 'yes');
  });
  compact(store);
}

function compact(store: Store): void {
  store.exec('VACUUM');
  store.prepare('DELETE FROM meta WHERE name = ?').run(NEEDS_COMPACTING);
}

export function readMeta(store: Store, name: string): string | undefined {
  return store.prepare<[string], string>('SELECT value FROM meta WHERE name = ?').pluck().get(name);
}

export function saveMeta(store: Store, name: string, value: string): void {
  store.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)').run(name, value);
}

/** SQLite's own `lower` knows only ASCII. */
function contains(text: unknown, part: unknown): number {
  const fold = (value: unknown) => String(value).normalize().toLowerCase();
  return Number(text !== null && fold(text).includes(fold(part)));
}
