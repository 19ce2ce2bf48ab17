import { inputOf } from '../patterns/input';
import { decideStops } from '../patterns/judge';
import { loadList } from '../patterns/load';
import type { Selection } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { type Store, write } from '../store/database';
import { createRun, finishRun, saveOutcomes } from '../store/runs';
import { listStops } from '../store/stops';
import { chooseStops } from './choose-stops';
import type { Replayed, ReplayOptions } from './options';

/** A pattern list runs in this process, and its run is stored whole or not at all. */
export async function replayList(
  store: Store,
  path: string | undefined,
  selection: Selection,
  { sample, stopIds }: ReplayOptions,
): Promise<Replayed> {
  const list = loadList(path);
  const stops = await chooseStops(listStops(store, selection, { ids: stopIds }), sample);
  const decisions = decideStops(list, stops.map(inputOf));
  const outcomes = decisions.map((judgement, index): [string, Outcome] => [stops[index]?.id ?? '', judgement]);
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
  return { run, faults: [], repeats: { stops: 0, blocked: 0 }, matches: { list, stops, decisions } };
}
