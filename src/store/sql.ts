// The pieces of SQL that the queries share.
import { sep } from 'node:path';
import type { RecordMeta, Selection } from '../shared/history';
import type { Store } from './database';

/** SQL that holds for a row that is selected and is the winning copy of its record. */
export function selected(table: 'stops' | 'prompts', row: string): string {
  return `${row}.time >= @since AND ${row}.time < @until
    AND (@project IS NULL OR contains(${row}.project, @project))
    AND (@model IS NULL OR contains(${row}.model, @model))
    AND ${winningCopy(table, row)}`;
}

/** The parameters that `selected` and `inScope` refer to. */
export function parametersOf(store: Store, selection: Selection) {
  return {
    files: scopeOf(store, selection.sources),
    since: selection.since ?? Number.MIN_SAFE_INTEGER,
    until: selection.until ?? Number.MAX_SAFE_INTEGER,
    project: selection.project ?? null,
    model: selection.model ?? null,
  };
}

export function winningCopy(table: 'stops' | 'prompts', row: string): string {
  const isOnlyCopy = table === 'stops' ? `NOT ${row}.contested` : 'false';
  return `${inScope(`${row}.file`)} AND (${isOnlyCopy} OR NOT EXISTS (
    SELECT 1 FROM ${table} rival
    WHERE rival.id = ${row}.id AND rival.file != ${row}.file AND ${inScope('rival.file')}
      AND (${rankOf('rival')}) < (${rankOf(row)})))`;
}

/** The earliest copy wins, then the one in the original session, then the lowest session id, then one still on disk. */
export function rankOf(row: string): string {
  return `${row}.time, ${row}.copied, ${row}.session_id, (SELECT gone || path FROM files WHERE key = ${row}.file)`;
}

/** SQL that holds for the key of a file of the selected sources. */
export function inScope(column: string): string {
  return `(@files IS NULL OR ${column} ${among('files')})`;
}

/** The parameter of `inScope`. It is `null` in the usual case, where one source holds all that is stored. */
export function scopeOf(store: Store, sources: string[]): string | null {
  const edges = store
    .prepare<[], (string | null)[]>('SELECT (SELECT min(path) FROM files), (SELECT max(path) FROM files)')
    .raw()
    .get();
  const holdsAll = sources.some((source) => edges?.every((path) => path?.startsWith(asFolder(source))));
  return holdsAll ? null : JSON.stringify(filesUnder(store, sources));
}

/** The keys of the files that were ever read under these sources. */
export function filesUnder(store: Store, sources: string[]): number[] {
  const find = store
    .prepare<[string, string, string], number>('SELECT key FROM files WHERE path = ? OR (path > ? AND path < ?)')
    .pluck();
  return sources.flatMap((source) => find.all(source, asFolder(source), `${asFolder(source)}\u{10ffff}`));
}

function asFolder(source: string): string {
  return source.endsWith(sep) ? source : source + sep;
}

/** SQL that holds for a value in the JSON list of this parameter. */
export function among(list: string): string {
  return `IN (SELECT value FROM json_each(@${list}))`;
}

/** SQL that holds where a column starts with this parameter. As a range, it can use an index. */
export function startsWith(column: string, prefix: string): string {
  return `${column} >= @${prefix} AND ${column} < @${prefix} || char(1114111)`;
}

/** The columns that stops and prompts share. Rows are read as arrays, which is several times quicker than as objects. */
export function metaColumns(row: string): string {
  const names = ['id', 'session_id', 'time', 'project', 'model', 'version', 'headless'];
  return names.map((name) => `${row}.${name}`).join(', ');
}

export type MetaRow = [string, string, number, string, string | null, string | null, number];

export function toRecordMeta(row: [...MetaRow, ...unknown[]]): RecordMeta {
  return {
    id: row[0],
    sessionId: row[1],
    time: row[2],
    project: row[3],
    model: row[4],
    version: row[5],
    headless: row[6] === 1,
  };
}
