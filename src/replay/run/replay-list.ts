import { inputOf } from '../../patterns/input';
import { judgeStops } from '../../patterns/judge';
import { loadList } from '../../patterns/load';
import { type Store, write } from '../../store/database';
import { createRun, finishRun, saveOutcomes } from '../../store/runs';
import { listStops } from '../../store/stops';
import type { Outcome, Selection } from '../../types';
import type { Replayed, ReplayOptions } from '../options';
import { chooseStops } from './choose-stops';

/** A pattern list runs in this process, and its run is stored whole or not at all. */
export async function replayList(
  store: Store,
  path: string | undefined,
  selection: Selection,
  { sample, stopIds }: ReplayOptions,
): Promise<Replayed> {
  const list = loadList(path);
  const stops = await chooseStops(listStops(store, selection, { ids: stopIds }), sample);
  const judgements = judgeStops(list, stops.map(inputOf));
  const outcomes = judgements.map((judgement, index): [string, Outcome] => [stops[index]?.id ?? '', judgement]);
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
  return { run, faults: [], repeats: { stops: 0, blocked: 0 }, matches: { list, stops, judgements } };
}
