import type { Store } from '../../store/database';
import { loadOutcomes } from '../../store/runs';
import type { Run, StopFacts } from '../../types';
import { type Rate, rateOf } from '../rates';
import { isBlocked, withOutcomes } from '../runs/judged';
import { isDecided } from '../stop-kinds';

/** The blocks that a replay predicted, beside those that a live hook then made. */
export interface Prediction {
  run: number;
  hook: string;
  /** The stops that the run was replayed on. It predicts from those before the date, where it has any. */
  basis: 'before' | 'after';
  /** The share of those stops that the run blocked. */
  predicted: Rate;
  /** The blocks after the date, had that share held. */
  expectedBlocks: number;
  /** The share of stops after the date that a live hook sent back. */
  happened: Rate;
}

/** From the newest run that covers stops before the date, or else the newest that covers any. */
export function predictionOf(store: Store, runs: Run[], before: StopFacts[], after: StopFacts[]): Prediction | null {
  const sides = { before: before.filter(isFirstTry), after: after.filter(isFirstTry) };
  if (sides.after.length === 0) return null;
  for (const basis of ['before', 'after'] as const) {
    for (const run of runs.toReversed()) {
      const judged = withOutcomes(sides[basis], loadOutcomes(store, run.id));
      const predicted = rateOf(
        judged.filter(({ outcome }) => isDecided(outcome)),
        isBlocked,
      );
      if (predicted.rate === null) continue;
      const expectedBlocks = Math.round(predicted.rate * sides.after.length);
      const happened = rateOf(sides.after, ({ sentBack }) => sentBack);
      return { run: run.id, hook: run.hook, basis, predicted, expectedBlocks, happened };
    }
  }
  return null;
}

/** Each live block adds a stop that a hook lets through, which would make the live hook look milder than its replay. */
function isFirstTry({ headless, stopHookActive }: StopFacts): boolean {
  return !headless && !stopHookActive;
}
