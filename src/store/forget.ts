import { rmSync } from 'node:fs';
import type { Selection } from '../shared/history';
import { type Store, write } from './database';
import { listBackups } from './migrate';
import { inScope, parametersOf, selected } from './scope';

export interface Forgettable {
  stops: string[];
  prompts: string[];
  backups: string[];
}

/** The ids of the selected stops and prompts, with the replies to those stops. */
export function findForgettable(store: Store, selection: Selection): Forgettable {
  const parameters = parametersOf(store, selection);
  const ids = (sql: string) => store.prepare<[object], string>(sql).pluck().all(parameters);
  const stops = `SELECT id FROM stops s WHERE ${selected('stops', 's')}`;
  return {
    stops: ids(stops),
    prompts: ids(
      `SELECT DISTINCT id FROM prompts p WHERE (${selected('prompts', 'p')}) OR (${inScope('file')} AND stop_id IN (${stops}))`,
    ),
    backups: listBackups(store),
  };
}

/**
 * Deletes every copy of these records, in whatever source, with their labels and verdicts, and keeps later ingests
 * from storing them again. `scrubCursor` takes the conversation text out of a file's cursor.
 */
export function forget(store: Store, found: Forgettable, scrubCursor: (cursor: string) => string): void {
  store.function('scrub_cursor', scrubCursor);
  store.pragma('secure_delete = ON');
  write(store, () => {
    const ids = JSON.stringify([...found.stops, ...found.prompts]);
    store.prepare('INSERT OR IGNORE INTO forgotten SELECT value FROM json_each(?)').run(ids);
    store.exec(`
      UPDATE files SET cursor = scrub_cursor(cursor) WHERE key IN (
        SELECT file FROM stops WHERE id IN forgotten UNION SELECT file FROM prompts WHERE id IN forgotten);
      DELETE FROM stops WHERE id IN forgotten;
      DELETE FROM prompts WHERE id IN forgotten;
      DELETE FROM outcomes WHERE stop_id IN forgotten;
      DELETE FROM labels WHERE stop_id IN forgotten OR prompt_id IN forgotten`);
  });
  // Pages that were freed before, as when a growing session was read again, may hold the text too.
  store.exec('VACUUM');
  for (const backup of found.backups) rmSync(backup, { force: true });
}
