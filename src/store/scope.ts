import { sep } from 'node:path';
import type { Selection } from '../shared/history';
import type { Store } from './database';

/** SQL that holds for the key of a file of the selected sources. */
export function inScope(column: string): string {
  return `(@files IS NULL OR ${column} ${among('files')})`;
}

/** The keys of the files that were ever read under these sources. */
export function filesUnder(store: Store, sources: string[]): number[] {
  const find = store
    .prepare<[string, string, string], number>('SELECT key FROM files WHERE path = ? OR (path > ? AND path < ?)')
    .pluck();
  return sources.flatMap((source) => find.all(source, asFolder(source), `${asFolder(source)}\u{10ffff}`));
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

/** SQL that holds for a row that is selected and is the winning copy of its record. */
export function selected(table: 'stops' | 'prompts', row: string): string {
  return `${row}.time >= @since AND ${row}.time < @until
    AND (@project IS NULL OR contains(${row}.project, @project))
    AND (@model IS NULL OR contains(${row}.model, @model))
    AND ${winningCopy(table, row)}`;
}

/** The earliest copy wins, then the one in the original session, then the lowest session id. */
export function winningCopy(table: 'stops' | 'prompts', row: string): string {
  const rank = (copy: string) =>
    `(${copy}.time, ${copy}.copied, ${copy}.session_id, (SELECT path FROM files WHERE key = ${copy}.file))`;
  const unrivalled = table === 'stops' ? `NOT ${row}.contested` : 'false';
  return `${inScope(`${row}.file`)} AND (${unrivalled} OR NOT EXISTS (
    SELECT 1 FROM ${table} rival
    WHERE rival.id = ${row}.id AND rival.file != ${row}.file AND ${inScope('rival.file')}
      AND ${rank('rival')} < ${rank(row)}))`;
}

/** SQL that holds for a value in the JSON list of this parameter. */
export function among(list: string): string {
  return `IN (SELECT value FROM json_each(@${list}))`;
}

/** SQL that holds where a column starts with this parameter. As a range, it can use an index. */
export function startsWith(column: string, prefix: string): string {
  return `${column} >= @${prefix} AND ${column} < @${prefix} || char(1114111)`;
}

function asFolder(source: string): string {
  return source.endsWith(sep) ? source : source + sep;
}
