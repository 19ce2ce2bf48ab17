import { type HookRequest, refuseUnknownKeys, wayOf } from '../hooks/request';
import { type Decision, decideStops, inputOf } from '../patterns/decide';
import { isListPath, loadList } from '../patterns/load';
import type { Selection } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { type Store, write } from '../store/database';
import { createRun, finishRun, loadPlan, saveOutcomes } from '../store/runs';
import { listStopIds } from '../store/stops';
import { chooseStopIds, stopsInBatches } from './choose-stops';
import type { Observations, Replayed, ReplayOptions } from './options';
import type { Plan } from './resume';

const BUILT_IN = 'built-in';

/** Replays a hook over the selected stops and stores the run. It neither prints nor asks. */
export async function replayHook(
  store: Store,
  request: HookRequest,
  selection: Selection,
  options: ReplayOptions = {},
): Promise<Replayed> {
  refuseUnknownKeys(request);
  const resumesAny = options.resume && request.hook === undefined;
  if (isList(request) && !resumesAny) return replayList(store, request, selection, options);
  return (await import('./run')).runHook(store, request, selection, options);
}

export function isList(request: HookRequest): boolean {
  return wayOf(request) === undefined || request.hook === BUILT_IN || isListPath(request.hook ?? '');
}

/** The file of a request for a pattern list. Nothing for the built-in list. */
export function listPathOf({ hook }: HookRequest): string | undefined {
  return hook === BUILT_IN ? undefined : hook;
}

/** What was seen while a stored run's hook ran. Nothing for a pattern list. */
export function loadObservations(store: Store, run: number): Observations | undefined {
  return loadPlan<Plan>(store, run)?.plan.observed;
}

/** A pattern list runs in this process, and its run is stored whole or not at all. */
async function replayList(
  store: Store,
  request: HookRequest,
  selection: Selection,
  { sample, stopIds }: ReplayOptions,
): Promise<Replayed> {
  const list = loadList(listPathOf(request));
  const ids = await chooseStopIds(listStopIds(store, selection, { ids: stopIds }), sample);
  const outcomes = new Map<string, Outcome>();
  const decisions = new Map<string, Decision>();
  for (const stops of stopsInBatches(store, selection, ids)) {
    for (const [index, decision] of decideStops(list, stops.map(inputOf)).entries()) {
      const id = stops[index]?.id ?? '';
      outcomes.set(id, { verdict: decision.verdict, reason: decision.reason });
      if (decision.hits.length > 0) decisions.set(id, decision);
    }
  }
  const run = write(store, () => {
    const started = createRun(store, {
      hook: list.name,
      startedAt: Date.now(),
      selection,
      workspace: 'empty',
      list: list.text,
    });
    saveOutcomes(store, started.id, outcomes);
    return { ...started, finishedAt: finishRun(store, started.id) };
  });
  return { run, lookedFor: [], faults: [], repeats: { stops: 0, blocked: 0 }, matches: { list, decisions } };
}
