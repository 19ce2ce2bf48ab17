import { type HookRequest, refuseUnknownKeys, wayOf } from '../hooks/request';
import { decideStops, inputOf } from '../patterns/decide';
import { isListPath, loadList } from '../patterns/load';
import type { Selection } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { type Store, write } from '../store/database';
import { createRun, finishRun, saveOutcomes } from '../store/runs';
import { listStops } from '../store/stops';
import { chooseStops } from './choose-stops';
import type { Replayed, ReplayOptions } from './options';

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

/** A pattern list runs in this process, and its run is stored whole or not at all. */
async function replayList(
  store: Store,
  { hook }: HookRequest,
  selection: Selection,
  { sample, stopIds }: ReplayOptions,
): Promise<Replayed> {
  const list = loadList(hook === BUILT_IN ? undefined : hook);
  const stops = await chooseStops(listStops(store, selection, { ids: stopIds }), sample);
  const decisions = decideStops(list, stops.map(inputOf));
  const outcomes = decisions.map((decision, index): [string, Outcome] => [stops[index]?.id ?? '', decision]);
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
  return { run, lookedFor: [], faults: [], repeats: { stops: 0, blocked: 0 }, matches: { list, stops, decisions } };
}
