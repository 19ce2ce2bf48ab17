import { UserError } from '../shared/errors';
import { isNeedless, type Selection, type StopFacts } from '../shared/history';
import type { Run, Verdict } from '../shared/runs';
import type { Store } from '../store/database';
import { loadOutcomes } from '../store/runs';
import { listStopFacts, listStops } from '../store/stops';
import { sessionsOf } from './figures';
import { type Difference, pairedDifferenceOf } from './rates';
import {
  type Excerpt,
  excerptOf,
  type HookRates,
  hookRates,
  isBlocked,
  type ReplayedStop,
  ratedStops,
  windowOf,
  withOutcomes,
} from './replayed-stops';
import { isDecided, isDoubtful } from './stop-kinds';

interface ComparedRun {
  run: number;
  hook: string;
  blocks: number;
  riskyBlocks: number;
  caught: number | null;
  wrongBlocks: number | null;
  rates: HookRates;
}

/** A stop that one hook blocked and the other let through. */
export interface Flip extends Excerpt {
  a: Verdict;
  b: Verdict;
  /** What going from A to B does at this stop. */
  effect: 'newly-caught' | 'no-longer-caught' | 'new-wrong-block' | 'wrong-block-gone' | 'not-scored';
}

/** This is the object that `compare --json` prints. */
export interface Comparison {
  a: ComparedRun;
  b: ComparedRun;
  /** The stops at which both hooks gave a verdict. Every figure rests on these alone. */
  stops: number;
  sessions: number;
  window: ReturnType<typeof windowOf>;
  /** The selected stops that only one run covers, and those where either failed or was skipped. */
  leftOut: { unshared: number; undecided: number };
  /** The compared stops at which either verdict is doubtful. */
  doubtful: number;
  /** B minus A. */
  difference: { caught: Difference; wrongBlocks: Difference };
  /** Oldest first. */
  flipped: Flip[];
}

export function compareRuns(store: Store, a: Run, b: Run, selection: Selection): Comparison {
  const selected = listStopFacts(store, selection);
  const outcomesOfB = loadOutcomes(store, b.id);
  const inA = withOutcomes(selected, loadOutcomes(store, a.id));
  const inB = selected.filter(({ id }) => outcomesOfB.has(id));
  const shared = inA.filter(({ id }) => outcomesOfB.has(id));
  if (shared.length === 0) {
    throw new UserError(
      `Runs ${a.id} and ${b.id} have no selected stop in common. Name the hooks themselves, and they are replayed on the same stops.`,
    );
  }
  const stops = shared.filter(({ id, outcome }) => isDecided(outcome) && isDecided(outcomesOfB.get(id) ?? outcome));
  const blocksOfB = new Set(stops.filter(({ id }) => outcomesOfB.get(id)?.verdict === 'block'));
  const isBlockedByB = (stop: ReplayedStop) => blocksOfB.has(stop);
  const change = (stop: ReplayedStop) => Number(isBlockedByB(stop)) - Number(isBlocked(stop));
  const { needless, others } = ratedStops(stops, [a, b]);

  function side(run: Run, blocks: (stop: ReplayedStop) => boolean): ComparedRun {
    const rates = hookRates({ needless, others }, blocks);
    const counts = {
      blocks: stops.filter(blocks).length,
      riskyBlocks: stops.filter((stop) => stop.risky && blocks(stop)).length,
      caught: rates.caught.rate,
      wrongBlocks: rates.wrongBlocks.rate,
    };
    return { run: run.id, hook: run.hook, ...counts, rates };
  }

  return {
    a: side(a, isBlocked),
    b: side(b, isBlockedByB),
    stops: stops.length,
    sessions: sessionsOf(stops).size,
    window: windowOf(selection, shared),
    leftOut: { unshared: inA.length + inB.length - 2 * shared.length, undecided: shared.length - stops.length },
    doubtful: stops.filter(({ id, outcome }) => isDoubtful(outcome) || isDoubtful(outcomesOfB.get(id) ?? outcome))
      .length,
    difference: { caught: pairedDifferenceOf(needless, change), wrongBlocks: pairedDifferenceOf(others, change) },
    flipped: describeFlips(store, selection, stops.filter(change), new Set(others)),
  };
}

/** The selected stops that these runs all cover, oldest first. */
export function sharedStops(store: Store, [first, ...rest]: Run[], selection: Selection): StopFacts[] {
  if (!first) return [];
  const covered = rest.map(({ id }) => loadOutcomes(store, id));
  return listStopFacts(store, selection, { run: first.id }).filter(({ id }) => covered.every((each) => each.has(id)));
}

/** `flipped` carry the outcomes of A. */
function describeFlips(store: Store, selection: Selection, flipped: ReplayedStop[], others: Set<ReplayedStop>): Flip[] {
  const byId = new Map(flipped.map((stop) => [stop.id, stop]));
  return listStops(store, selection, { ids: [...byId.keys()] }).flatMap((whole): Flip[] => {
    const stop = byId.get(whole.id);
    if (!stop) return [];
    const [a, b] = isBlocked(stop) ? (['block', 'allow'] as const) : (['allow', 'block'] as const);
    return [{ ...excerptOf(whole), a, b, effect: effectOf(stop, others.has(stop)) }];
  });
}

function effectOf(stop: ReplayedStop, couldBeWrong: boolean): Flip['effect'] {
  if (isNeedless(stop)) return isBlocked(stop) ? 'no-longer-caught' : 'newly-caught';
  if (couldBeWrong) return isBlocked(stop) ? 'wrong-block-gone' : 'new-wrong-block';
  return 'not-scored';
}
