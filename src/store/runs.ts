import { UserError } from '../shared/errors';
import { isWithin } from '../shared/files';
import type { Outcome, Run } from '../shared/runs';
import { type Store, write } from './database';
import { among } from './scope';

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

/** Keeps what is needed to take a run up again. */
export function savePlan(store: Store, run: number, plan: object): void {
  store.prepare('INSERT INTO run_plans (run, plan) VALUES (?, ?)').run(run, JSON.stringify(plan));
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

export function saveOutcomes(store: Store, run: number, outcomes: Iterable<[stopId: string, Outcome]>): void {
  const insert = store.prepare('INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  // In the order of the table's key, each row goes at its end.
  const sorted = [...outcomes].sort((one, other) => (one[0] < other[0] ? -1 : 1));
  write(store, () => {
    for (const [stopId, { verdict, reason, durationMs, minimalTranscript, fidelity, doubt }] of sorted) {
      insert.run(run, stopId, verdict, reason, durationMs, minimalTranscript ? 1 : 0, fidelity, doubt);
    }
  });
}

/** A run's outcomes by stop id: all of them, or those of the stops named. */
export function loadOutcomes(store: Store, run: number, stopIds?: string[]): Map<string, Outcome> {
  const rows = store
    .prepare<[object], OutcomeRow>(
      `SELECT stop_id, verdict, reason, duration_ms, minimal_transcript, fidelity, doubt FROM outcomes
       WHERE run = @run ${stopIds ? `AND stop_id ${among('ids')}` : ''}`,
    )
    .raw()
    .all({ run, ids: JSON.stringify(stopIds ?? []) });
  return new Map(rows.map((row) => [row[0], toOutcome(row)]));
}

type OutcomeRow = [
  string,
  Outcome['verdict'],
  string | null,
  number | null,
  number,
  Outcome['fidelity'],
  string | null,
];

function toOutcome([, verdict, reason, durationMs, minimalTranscript, fidelity, doubt]: OutcomeRow): Outcome {
  return {
    verdict,
    reason,
    durationMs: durationMs ?? undefined,
    minimalTranscript: minimalTranscript === 1,
    fidelity: fidelity ?? undefined,
    doubt: doubt ?? undefined,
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
