import { UserError } from '../shared/errors';
import { isWithin } from '../shared/files';
import type { Outcome, Run, Verdict } from '../shared/runs';
import { type Store, write, writeAndCompact } from './database';
import { AFTER_FORGOTTEN, WITHHELD } from './redact';
import { among } from './sql';

export function createRun(store: Store, run: Omit<Run, 'id' | 'finishedAt'>): Run {
  const { lastInsertRowid } = store
    .prepare(
      `INSERT INTO runs (hook, started_at, selection, workspace, list)
       VALUES (@hook, @startedAt, @selection, @workspace, @list)`,
    )
    .run({ ...run, selection: JSON.stringify(run.selection) });
  return { ...run, id: Number(lastInsertRowid), finishedAt: null };
}

/** Gives the time that it notes. */
export function finishRun(store: Store, run: number): number {
  const finishedAt = Date.now();
  store.prepare('UPDATE runs SET finished_at = ? WHERE id = ?').run(finishedAt, run);
  return finishedAt;
}

/** Keeps what is needed to resume a run. `forget` reads its `stopIds`, and cannot remove any text from it. */
export function savePlan(store: Store, run: number, plan: object): void {
  store
    .prepare(
      `INSERT INTO run_plans (run, plan) SELECT id, ? FROM runs WHERE id = ?
       ON CONFLICT (run) DO UPDATE SET plan = excluded.plan`,
    )
    .run(JSON.stringify(plan), run);
}

export function loadPlan<Plan>(store: Store, run: number): { plan: Plan; stateful: boolean } | undefined {
  const row = store
    .prepare<[number], { plan: string; stateful: number }>('SELECT plan, stateful FROM run_plans WHERE run = ?')
    .get(run);
  return row && { plan: JSON.parse(row.plan), stateful: row.stateful === 1 };
}

export function markStateful(store: Store, run: number): void {
  store.prepare('UPDATE run_plans SET stateful = 1 WHERE run = ?').run(run);
}

export function setWorkspace(store: Store, run: number, workspace: Run['workspace']): void {
  store.prepare('UPDATE runs SET workspace = ? WHERE id = ?').run(workspace, run);
}

/** Drops the outcomes that a run got in empty folders. */
export function restartAsGate(store: Store, run: number): void {
  write(store, () => {
    store.prepare('DELETE FROM outcomes WHERE run = ?').run(run);
    store.prepare("UPDATE runs SET workspace = 'rebuild', finished_at = NULL WHERE id = ?").run(run);
  });
}

/** The runs over any of these sources, oldest first. */
export function listRuns(store: Store, sources: string[]): Run[] {
  return allRuns(store).filter((run) => run.selection.sources.some((source) => sources.some(overlaps(source))));
}

/** The run with this number, or for `last` the newest over these sources. */
export function findRun(store: Store, sources: string[], name: string): Run {
  const run =
    name.toLowerCase() === 'last'
      ? listRuns(store, sources).at(-1)
      : allRuns(store).find(({ id }) => id === Number(name));
  if (run) return run;
  throw new UserError(
    `There is no run "${name}". Name one by its number or as "last"; \`stopscore replay\` makes one.`,
  );
}

/** Deletes these runs with their verdicts, and gives the space back. */
export function deleteRuns(store: Store, runs: number[]): void {
  writeAndCompact(store, () => {
    store.prepare(`DELETE FROM runs WHERE id ${among('runs')}`).run({ runs: JSON.stringify(runs) });
    deleteUnusedReasons(store);
  });
}

/** `forget` may have run since the replay began, so this stores nothing that it would have deleted. */
export function saveOutcomes(store: Store, run: number, outcomes: Iterable<[stopId: string, Outcome]>): void {
  const insert = store.prepare('INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  // In the order of the table's key, each row goes at its end.
  const sorted = [...outcomes].sort((one, other) => (one[0] < other[0] ? -1 : 1));
  write(store, () => {
    const { forgotten, mayQuote } = findForgottenAmong(store, sorted);
    const kept = sorted.filter(([stopId]) => !forgotten.has(stopId));
    const isList = store.prepare('SELECT list NOT NULL FROM runs WHERE id = ?').pluck().get(run);
    if (isList === undefined && kept.length > 0) throw new UserError(`Run ${run} was deleted while it was running.`);

    const keyOf = reasonKeys(store);
    for (const [stopId, { verdict, reason, durationMs, minimalTranscript, fidelity, doubt }] of kept) {
      const stored = (text?: string | null) => keyOf(text && !isList && mayQuote.has(stopId) ? WITHHELD : text);
      insert.run(run, stopId, verdict, stored(reason), durationMs, minimalTranscript ? 1 : 0, fidelity, stored(doubt));
    }
  });
}

/** Deletes from the runs whatever may quote or name stops that are no longer stored. */
export function forgetOutcomes(store: Store): void {
  // The selection of a run, and the path of its hook, may name the project.
  store.exec(`
    DELETE FROM outcomes WHERE stop_id NOT IN (SELECT id FROM stops);
    DELETE FROM runs WHERE id NOT IN (SELECT run FROM outcomes) AND id NOT IN (
      SELECT run FROM run_plans, json_each(plan, '$.stopIds') WHERE value IN (SELECT id FROM stops))`);
  // A pattern list sees only its own stop, so its reasons quote no other.
  store
    .prepare(
      `UPDATE outcomes SET reason = iif(reason NOT NULL, @key, NULL), doubt = iif(doubt NOT NULL, @key, NULL)
       WHERE stop_id IN (SELECT id FROM stops s WHERE ${AFTER_FORGOTTEN})
         AND run IN (SELECT id FROM runs WHERE list IS NULL)`,
    )
    .run({ key: reasonKeys(store)(WITHHELD) });
  deleteUnusedReasons(store);
}

function findForgottenAmong(store: Store, outcomes: [stopId: string, Outcome][]) {
  if (!store.prepare('SELECT 1 FROM forgotten').get()) return { forgotten: new Set(), mayQuote: new Set() };
  const ids = JSON.stringify(outcomes.map(([stopId]) => stopId));
  const find = (sql: string) => new Set(store.prepare(sql).pluck().all({ ids }));
  return {
    forgotten: find(`SELECT id FROM forgotten WHERE id ${among('ids')}`),
    mayQuote: find(`SELECT id FROM stops s WHERE id ${among('ids')} AND ${AFTER_FORGOTTEN}`),
  };
}

/** Gives a function that stores a text unless it is stored already, and returns its key. */
function reasonKeys(store: Store): (text: string | null | undefined) => unknown {
  const find = store.prepare('SELECT key FROM reasons WHERE text = ?').pluck();
  const add = store.prepare('INSERT INTO reasons (text) VALUES (?)');
  return (text) => (typeof text === 'string' ? (find.get(text) ?? add.run(text).lastInsertRowid) : null);
}

function deleteUnusedReasons(store: Store): void {
  store.exec(`DELETE FROM reasons WHERE key NOT IN (
    SELECT reason FROM outcomes WHERE reason NOT NULL UNION SELECT doubt FROM outcomes WHERE doubt NOT NULL)`);
}

/** A run's outcomes by stop id: all of them, or those of the stops named. */
export function loadOutcomes(store: Store, run: number, stopIds?: string[]): Map<string, Outcome> {
  const textOf = reasonTexts(store);
  const query = store.prepare<[object], OutcomeRow>(
    `SELECT stop_id, verdict, reason, duration_ms, minimal_transcript, fidelity, doubt FROM outcomes
     WHERE run = @run ${stopIds ? `AND stop_id ${among('ids')}` : ''}`,
  );
  const toEntry = ([stopId, verdict, reason, durationMs, minimal, fidelity, doubt]: OutcomeRow): [string, Outcome] => [
    stopId,
    {
      verdict,
      reason: textOf(reason) ?? null,
      durationMs: durationMs ?? undefined,
      minimalTranscript: minimal === 1,
      fidelity: fidelity ?? undefined,
      doubt: textOf(doubt),
    },
  ];
  const parameters = { run, ids: JSON.stringify(stopIds ?? []) };
  return store.transaction(() => new Map(query.raw().all(parameters).map(toEntry)))();
}

type OutcomeRow = [string, Verdict, number | null, number | null, number, Outcome['fidelity'], number | null];

/** Gives a function from a reason's key to its text. A repeated reason is one string in memory too. */
function reasonTexts(store: Store): (key: number | null) => string | undefined {
  const find = store.prepare<[number], string>('SELECT text FROM reasons WHERE key = ?').pluck();
  const texts = new Map<number, string | undefined>();
  return (key) => {
    if (key === null) return undefined;
    if (!texts.has(key)) texts.set(key, find.get(key));
    return texts.get(key);
  };
}

function allRuns(store: Store): Run[] {
  return store
    .prepare<[], Omit<Run, 'selection'> & { selection: string }>(
      `SELECT id, hook, started_at AS startedAt, finished_at AS finishedAt, selection, workspace, list
       FROM runs ORDER BY id`,
    )
    .all()
    .map((row) => ({ ...row, selection: JSON.parse(row.selection) }));
}

function overlaps(one: string): (other: string) => boolean {
  return (other) => isWithin(one, other) || isWithin(other, one);
}
