import type { Store } from '../store/database';
import { listRuns, loadOutcomes } from '../store/runs';
import { listStopFacts } from '../store/stops';
import { ratio } from './rates';
import { isBlocked, type ReplayedStop, ratedStops, withOutcomes } from './replayed-stops';

export interface RunSummary {
  run: number;
  hook: string;
  startedAt: number;
  finished: boolean;
  stops: number;
  blocks: number;
  caught: number | null;
  wrongBlocks: number | null;
}

/** The runs over these sources, oldest first. */
export function summarizeRuns(store: Store, sources: string[]): RunSummary[] {
  const runs = listRuns(store, sources);
  if (runs.length === 0) return [];
  const since = Math.min(...runs.map(({ selection }) => selection.since ?? Number.MIN_SAFE_INTEGER));
  const all = listStopFacts(store, { sources, since });
  return runs.map((run) => {
    const stops = withOutcomes(all, loadOutcomes(store, run.id));
    const { needless, others } = ratedStops(stops, [run]);
    const blockedShare = (some: ReplayedStop[]) => ratio(some.filter(isBlocked).length, some.length);
    return {
      run: run.id,
      hook: run.hook,
      startedAt: run.startedAt,
      finished: run.finishedAt !== null,
      stops: stops.length,
      blocks: stops.filter(isBlocked).length,
      caught: blockedShare(needless),
      wrongBlocks: blockedShare(others),
    };
  });
}
