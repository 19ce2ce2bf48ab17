import type { Selection, StopFacts } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import type { Store } from '../store/database';
import { loadOutcomes } from '../store/runs';
import { listStopFacts } from '../store/stops';
import { type Rate, rateOf } from './rates';
import { isDecided, isGateTarget, isNeedless } from './stop-kinds';

/** A stop with what the hook made of it. */
export type ReplayedStop = StopFacts & { outcome: Outcome };

export interface HookRates {
  caught: Rate;
  wrongBlocks: Rate;
}

/** The stops that a hook could catch, and those that it could block wrongly. */
interface RatedStops {
  needless: ReplayedStop[];
  others: ReplayedStop[];
}

/** The selected stops of a run, oldest first. */
export function listReplayedStops(store: Store, run: Run, selection: Selection = run.selection): ReplayedStop[] {
  return withOutcomes(listStopFacts(store, selection, { run: run.id }), loadOutcomes(store, run.id));
}

/** Those of the stops that have an outcome. */
export function withOutcomes(stops: StopFacts[], outcomes: Map<string, Outcome>): ReplayedStop[] {
  return stops.flatMap((stop) => {
    const outcome = outcomes.get(stop.id);
    // V8 reads the fields of a spread copy several times more slowly.
    return outcome ? Object.assign({}, stop, { outcome }) : [];
  });
}

export function isBlocked({ outcome }: ReplayedStop): boolean {
  return outcome.verdict === 'block';
}

/** Leaves out the stops without a reply or a verdict, and those that any of these runs is a gate for. */
export function ratedStops(stops: ReplayedStop[], runs: Run[]): RatedStops {
  const rated = stops.filter(
    (stop) => stop.reply && isDecided(stop.outcome) && !runs.some((run) => isGateTarget(run, stop)),
  );
  return { needless: rated.filter(isNeedless), others: rated.filter((stop) => !isNeedless(stop)) };
}

export function hookRates({ needless, others }: RatedStops, blocks: (stop: ReplayedStop) => boolean): HookRates {
  return { caught: rateOf(needless, blocks), wrongBlocks: rateOf(others, blocks) };
}

/** The days that were asked for, or else those of the stops. `until` is the first moment outside. */
export function windowOf({ since, until }: Selection, stops: StopFacts[]): { since?: number; until?: number } {
  const last = stops.at(-1);
  return { since: since ?? stops[0]?.time, until: until ?? (last && last.time + 1) };
}
