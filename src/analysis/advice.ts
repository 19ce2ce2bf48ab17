import type { Run } from '../shared/runs';
import { differenceOf, type Interval, type Rate, rateOf, wilson } from './rates';
import { blocksByEffect, isBlocked, type ReplayedStop, ratedStops } from './replayed-stops';
import { isDecided, isDoubtful, isFalseDone } from './stop-kinds';

export type Advice = 'switch-on' | 'tune-first' | 'leave-off' | 'too-little-data';

/** Each reason, and the advice that follows from it. docs/figures.md states the same rule for users. */
const ADVICE = {
  'no-verdicts': 'too-little-data',
  'mostly-doubtful': 'too-little-data',
  'often-fails': 'tune-first',
  'few-blocks': 'too-little-data',
  'catches-little': 'leave-off',
  'mostly-wrong': 'leave-off',
  'risky-blocks': 'tune-first',
  'mostly-right': 'switch-on',
  'often-wrong': 'tune-first',
  'gate-few-targets': 'too-little-data',
  'gate-blocks-accepted': 'leave-off',
  'gate-catches': 'switch-on',
  'gate-misses': 'leave-off',
  'gate-unclear': 'tune-first',
} as const satisfies Record<string, Advice>;

export type AdviceReason = keyof typeof ADVICE;

export interface Advised {
  advice: Advice;
  adviceReason: AdviceReason;
  /** The blocks that saved a reply, out of those that saved, overrode or were risky. Doubtful ones are left out. */
  rightBlocks: Rate;
}

const LIMITS = {
  /** With fewer blocks there is no advice about them. With `manyBlocks`, an unclear result is a result too. */
  fewestBlocks: 10,
  manyBlocks: 20,
  /** The same for the false claims of being done that a gate is scored on. */
  fewestTargets: 5,
  manyTargets: 20,
  /** A hook that surely catches less than this is not worth running. */
  leastCaught: 0.2,
  mostRisky: 0.05,
  mostErrors: 0.1,
};

/** Should this hook be switched on? */
export function adviseOn(run: Run, stops: ReplayedStop[]): Advised {
  const decided = stops.filter(({ outcome }) => isDecided(outcome));
  const trusted = decided.filter(({ outcome }) => !isDoubtful(outcome));
  const errors = stops.filter(({ outcome }) => outcome.verdict === 'error').length;
  const { saved, overrode, risky } = blocksByEffect(trusted);
  const right = new Set(saved);
  const rightBlocks = rateOf([...saved, ...overrode, ...risky], (stop) => right.has(stop));

  function findReason(): AdviceReason {
    if (decided.length === 0) return 'no-verdicts';
    if (errors > LIMITS.mostErrors * (errors + decided.length)) return 'often-fails';
    if (trusted.length < decided.length / 2) return 'mostly-doubtful';
    const reason = reasonFromReplies(run, trusted, rightBlocks);
    // A hook that reads the project can still be one that saves replies.
    return run.workspace === 'rebuild' && reason !== 'mostly-right' ? reasonForGate(run, trusted) : reason;
  }
  const adviceReason = findReason();
  return { advice: ADVICE[adviceReason], adviceReason, rightBlocks };
}

function reasonFromReplies(run: Run, stops: ReplayedStop[], right: Rate): AdviceReason {
  if (right.of < LIMITS.fewestBlocks) {
    const catchable = ratedStops(stops, [run]).needless.filter(({ risky }) => !risky);
    const caught = rateOf(catchable, isBlocked);
    return boundsOf(caught)[1] < LIMITS.leastCaught ? 'catches-little' : 'few-blocks';
  }
  const [low, high] = boundsOf(right);
  if (high < 0.5) return 'mostly-wrong';
  // One session can show that a hook is bad, but not that it is good.
  if (!right.interval || (low <= 0.5 && right.of < LIMITS.manyBlocks)) return 'few-blocks';
  const blocks = stops.filter(isBlocked);
  if (blocks.filter(({ risky }) => risky).length > LIMITS.mostRisky * blocks.length) return 'risky-blocks';
  return low > 0.5 ? 'mostly-right' : 'often-wrong';
}

/** A gate is useful if it blocks a false "done" clearly more often than work that the user accepted. */
function reasonForGate(run: Run, stops: ReplayedStop[]): AdviceReason {
  const targets = rateOf(stops.filter(isFalseDone), isBlocked);
  const accepted = rateOf(ratedStops(stops, [run]).others, isBlocked);
  if (accepted.of >= LIMITS.fewestBlocks && boundsOf(accepted)[0] > 0.5) return 'gate-blocks-accepted';
  if (targets.of < LIMITS.fewestTargets) return 'gate-few-targets';
  if (differenceOf(accepted, targets).direction === 'up') return 'gate-catches';
  if (boundsOf(targets)[1] < LIMITS.leastCaught) return 'gate-misses';
  return targets.of < LIMITS.manyTargets ? 'gate-few-targets' : 'gate-unclear';
}

/** A rate from a single session has no interval of its own. */
function boundsOf({ interval, hits, of }: Rate): Interval {
  return interval ?? (of === 0 ? [0, 1] : wilson(hits, of));
}
