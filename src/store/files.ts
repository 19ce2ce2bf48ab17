import type { Store } from './database';
import { among, inScope, scopeOf } from './scope';

export interface StoredFile {
  key: number;
  path: string;
  size: number;
  modified: number;
  version: string | null;
}

/** What it takes to read on where the last ingest left off. */
export interface Bookmark {
  size: number;
  fingerprint: string;
  cursor: string;
}

export interface DamagedLine {
  file: string;
  line: number;
  cause: string;
}

/** The files that were ever read under these sources, whether or not they still exist. */
export function listFiles(store: Store, sources: string[]): StoredFile[] {
  const sql = `SELECT key, path, size, modified, version FROM files WHERE ${inScope('key')}`;
  // Every command lists them all, and rows come quicker as arrays.
  const rows = store.prepare<[object], [number, string, number, number, string | null]>(sql).raw();
  return rows
    .all({ files: scopeOf(store, sources) })
    .map((row) => ({ key: row[0], path: row[1], size: row[2], modified: row[3], version: row[4] }));
}

export function findBookmark(store: Store, key: number): Bookmark | undefined {
  return store.prepare<[number], Bookmark>('SELECT size, fingerprint, cursor FROM files WHERE key = ?').get(key);
}

export function listDamage(store: Store, sources: string[]): DamagedLine[] {
  return queryScope(
    store,
    sources,
    `SELECT path AS file, line, cause FROM damage JOIN files ON key = damage.file WHERE ${inScope('key')} ORDER BY path, line`,
  );
}

/** How many different stops and prompts these sources hold. */
export function countRecords(store: Store, sources: string[]): { stops: number; prompts: number } {
  const count = (table: string) => `(SELECT count(DISTINCT id) FROM ${table} WHERE ${inScope('file')}) AS ${table}`;
  const [counts] = queryScope<{ stops: number; prompts: number }>(
    store,
    sources,
    `SELECT ${count('stops')}, ${count('prompts')}`,
  );
  return counts ?? { stops: 0, prompts: 0 };
}

export function hasStops(store: Store, files: number[]): boolean {
  const any = store.prepare(`SELECT 1 FROM stops WHERE file ${among('files')} LIMIT 1`);
  return any.get({ files: JSON.stringify(files) }) !== undefined;
}

function queryScope<Row>(store: Store, sources: string[], sql: string): Row[] {
  return store.prepare<[object], Row>(sql).all({ files: scopeOf(store, sources) });
}
