import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Selection } from '../shared/history';
import { type Store, writeAndCompact } from './database';
import { type DiskFile, forgetFile, holdsRecords } from './files';
import { listBackups } from './migrate';
import { AFTER_FORGOTTEN, redactContext, redactTrace } from './redact';
import { forgetOutcomes } from './runs';
import { among, inScope, parametersOf, selected } from './sql';

export interface Forgettable {
  /** The ids of the records. */
  stops: string[];
  prompts: string[];
  /** The projects that they belong to. */
  projects: string[];
  /** The copies of the database that upgrades left. They hold the same text. */
  backups: string[];
}

/** The selected stops and prompts, with the replies to those stops. `projects` narrows them to these exact paths. */
export function findForgettable(store: Store, selection: Selection, projects?: string[]): Forgettable {
  const parameters = { ...parametersOf(store, selection), projects: projects ? JSON.stringify(projects) : null };
  // After a project was renamed, the session's copy under either name counts.
  const chosen = (table: 'stops' | 'prompts') => `${selected(table, 'r')} AND (@projects IS NULL OR EXISTS (
    SELECT 1 FROM ${table} WHERE id = r.id AND session_id = r.session_id AND project ${among('projects')}))`;
  const find = (sql: string) => store.prepare<[object], { id: string; project: string }>(sql).all(parameters);

  const stops = find(`SELECT id, project FROM stops r WHERE ${chosen('stops')}`);
  const prompts = find(
    `SELECT id, project FROM prompts r WHERE (${chosen('prompts')})
       OR (${inScope('file')} AND stop_id IN (SELECT id FROM stops r WHERE ${chosen('stops')}))`,
  );
  return {
    stops: stops.map(({ id }) => id),
    prompts: [...new Set(prompts.map(({ id }) => id))],
    projects: [...new Set([...stops, ...prompts].map(({ project }) => project))].sort(),
    backups: listBackups(store),
  };
}

/** Deletes every copy of these records, in whatever source, with all that may quote them. No ingest brings them back. */
export function forget(store: Store, { stops, prompts, backups }: Forgettable): void {
  // First, so that no interruption can leave a backup as the only place of the text.
  for (const backup of backups) rmSync(backup, { force: true });
  store.function('redact_context', redactContext);
  store.function('redact_trace', redactTrace);
  writeAndCompact(store, () => {
    const ids = JSON.stringify([...stops, ...prompts]);
    store.prepare('INSERT OR IGNORE INTO forgotten SELECT value FROM json_each(?)').run(ids);
    const paths = store
      .prepare<[], string>(
        `UPDATE files SET cursor = NULL WHERE key IN (SELECT file FROM (${FORGOTTEN_COPIES})) RETURNING path`,
      )
      .pluck()
      .all();
    store.exec(`
      INSERT INTO forgotten_sessions SELECT session_id, min(time) FROM (${FORGOTTEN_COPIES}) GROUP BY session_id
        ON CONFLICT DO UPDATE SET since = min(since, excluded.since);
      DELETE FROM stops WHERE id IN forgotten;
      DELETE FROM prompts WHERE id IN forgotten;
      DELETE FROM labels WHERE stop_id IN forgotten OR prompt_id IN forgotten;
      DELETE FROM model_labels WHERE prompt_id IN forgotten;
      UPDATE stops AS s SET context = redact_context(context), live = redact_trace(live) WHERE ${AFTER_FORGOTTEN}`);
    forgetOutcomes(store);
    forgetEmptyFiles(store, paths);
  });
}

const FORGOTTEN_COPIES = ['stops', 'prompts']
  .map((table) => `SELECT file, session_id, time FROM ${table} WHERE id IN forgotten`)
  .join(' UNION ALL ');

/** A path names its project. So do the paths beside it, of sessions in which nothing was ever typed. */
function forgetEmptyFiles(store: Store, paths: string[]): void {
  const folders = new Set(paths.map(dirname));
  const empty = store
    .prepare<[], DiskFile & { key: number }>(
      `SELECT key, path, size, modified FROM files f WHERE NOT ${holdsRecords('f.key')}`,
    )
    .all();
  const isAllEmpty = !store.prepare('SELECT 1 FROM stops UNION ALL SELECT 1 FROM prompts').get();
  for (const file of empty) if (isAllEmpty || folders.has(dirname(file.path))) forgetFile(store, file);
}
