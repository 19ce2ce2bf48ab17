import { type Store, write } from './database';
import { among, inScope, scopeOf } from './sql';

/** A transcript as it is on disk. */
export interface DiskFile {
  path: string;
  size: number;
  modified: number;
}

/** A transcript as it was when it was last read. */
export interface StoredFile extends DiskFile {
  key: number;
  /** The version of the rules that it was read by. */
  rules: string;
  gone: boolean;
  /** The release of the client. */
  version: string | null;
}

/** What it takes to go on where the last ingest ended. */
export interface Bookmark {
  key: number;
  size: number;
  fingerprint: string;
  /** `null` has the file read from its start. */
  cursor: string | null;
}

export interface DamagedLine {
  file: string;
  line: number;
  cause: string;
}

/** The files that were ever read under these sources, whether or not they still exist. */
export function listFiles(store: Store, sources: string[]): StoredFile[] {
  type Row = [number, string, number, number, string, number, string | null];
  const sql = `SELECT key, path, size, modified, rules, gone, version FROM files WHERE ${inScope('key')}`;
  // Every command lists them all, and rows come quicker as arrays.
  return store
    .prepare<[object], Row>(sql)
    .raw()
    .all({ files: scopeOf(store, sources) })
    .map((row) => ({
      key: row[0],
      path: row[1],
      size: row[2],
      modified: row[3],
      rules: row[4],
      gone: row[5] === 1,
      version: row[6],
    }));
}

/** A cursor is of use only to the rules that made it. */
export function findBookmark(store: Store, key: number, rules: string): Bookmark | undefined {
  const sql = 'SELECT key, size, fingerprint, iif(rules = ?, cursor, NULL) AS cursor FROM files WHERE key = ?';
  return store.prepare<[string, number], Bookmark>(sql).get(rules, key);
}

export function markGone(store: Store, files: Pick<StoredFile, 'key' | 'gone'>[]): void {
  if (files.length === 0) return;
  const update = store.prepare('UPDATE files SET gone = ? WHERE key = ?');
  write(store, () => {
    for (const { key, gone } of files) update.run(Number(gone), key);
  });
}

/** Gives the size and time that a file had when all of its records were forgotten, if they were. */
export function forgottenFileSearch(store: Store): (path: string) => Omit<DiskFile, 'path'> | undefined {
  if (!store.prepare('SELECT 1 FROM forgotten_files').get()) return () => undefined;
  const find = store.prepare<[string], DiskFile>('SELECT size, modified FROM forgotten_files WHERE digest = ?');
  return (path) => find.get(digestOf(path));
}

/** Drops all that is stored about a file without records, its path included, and has later ingests pass it over. */
export function forgetFile(store: Store, { key, path, size, modified }: DiskFile & { key: number }): void {
  store.prepare('DELETE FROM files WHERE key = ?').run(key);
  store.prepare('DELETE FROM damage WHERE file = ?').run(key);
  store.prepare('INSERT OR REPLACE INTO forgotten_files VALUES (?, ?, ?)').run(digestOf(path), size, modified);
}

function digestOf(path: string): string {
  // Loaded here, because few commands get this far and it slows every start.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(path).digest('base64');
}

/** SQL that holds for the key of a file in which any stop or prompt is stored. */
export function holdsRecords(key: string): string {
  return `(EXISTS (SELECT 1 FROM stops WHERE file = ${key}) OR EXISTS (SELECT 1 FROM prompts WHERE file = ${key}))`;
}

export function hasStops(store: Store, files: number[]): boolean {
  const any = store.prepare(`SELECT 1 FROM stops WHERE file ${among('files')} LIMIT 1`);
  return any.get({ files: JSON.stringify(files) }) !== undefined;
}

export function listDamage(store: Store, sources: string[]): DamagedLine[] {
  return queryScope(
    store,
    sources,
    `SELECT path AS file, line, cause FROM damage JOIN files ON key = damage.file
     WHERE ${inScope('key')} ORDER BY path, line`,
  );
}

/** How many different stops and prompts these sources hold. */
export function countRecords(store: Store, sources: string[]): { stops: number; prompts: number } {
  const count = (table: string) => `(SELECT count(DISTINCT id) FROM ${table} WHERE ${inScope('file')}) AS ${table}`;
  const sql = `SELECT ${count('stops')}, ${count('prompts')}`;
  return queryScope<{ stops: number; prompts: number }>(store, sources, sql)[0] ?? { stops: 0, prompts: 0 };
}

/** The stops that only other sources hold, each with the path of a file that holds it. */
export function listStopsOutside(store: Store, sources: string[]): { id: string; path: string }[] {
  return queryScope(
    store,
    sources,
    `SELECT id, path FROM stops s JOIN files f ON f.key = s.file
     WHERE @files NOT NULL AND NOT EXISTS (SELECT 1 FROM stops own WHERE own.id = s.id AND ${inScope('own.file')})`,
  );
}

function queryScope<Row>(store: Store, sources: string[], sql: string): Row[] {
  return store.prepare<[object], Row>(sql).all({ files: scopeOf(store, sources) });
}

/** A folder that a default source is in, or once was. `name` is the same wherever the home is. */
export interface DefaultSource {
  name: string;
  path: string;
}

export function listDefaultSources(store: Store): DefaultSource[] {
  return store.prepare<[], DefaultSource>('SELECT name, path FROM default_sources').all();
}

export function saveDefaultSources(store: Store, sources: DefaultSource[]): void {
  const insert = store.prepare('INSERT OR IGNORE INTO default_sources VALUES (@name, @path)');
  write(store, () => {
    for (const source of sources) insert.run(source);
  });
}
