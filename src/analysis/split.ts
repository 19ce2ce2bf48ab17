import { type Span, WEEK_MS } from '../shared/calendar';
import type { StopFacts } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { loadOutcomes } from '../store/runs';
import { type Activity, type Figures, figuresOf, NUDGE_COUNTS, STOP_COUNTS, sessionsOf } from './figures';
import { type Difference, differenceOf, type Rate, rateOf } from './rates';
import { isBlocked, withOutcomes } from './replayed-stops';
import { within } from './scoreboard';
import { isDecided } from './stop-kinds';

export interface Side extends Figures, Span {
  sessionsPerWeek: number | null;
}

export interface Change extends Difference {
  before: Rate;
  after: Rate;
}

/** Before and after a date. */
export interface Split {
  at: number;
  before: Side;
  after: Side;
  changes: {
    /** Of the answered stops. */
    needless: Change;
    /** Of the sessions. */
    keepGoingSessions: Change;
    /** Of the answered stops. */
    questions: Change;
  };
  /** `only-sessions`: no rate moved beyond chance, but the number of sessions did, and the counts with it. */
  conclusion: 'too-little-data' | 'changed' | 'only-sessions' | 'cannot-tell';
  prediction: Prediction | null;
}

const NOTABLY_BUSIER = 1.25;

/** `runs` are those that may have predicted the blocks, oldest first. */
export function splitAt(store: Store, activity: Activity, window: Span, at: number, runs: Run[]): Split {
  const before = sideOf(activity, { since: window.since, until: Math.min(at, window.until) });
  const after = sideOf(activity, { since: Math.max(at, window.since), until: window.until });
  const change = (measure: (side: Activity) => Rate): Change => {
    const rates = { before: measure(before.activity), after: measure(after.activity) };
    return { ...rates, ...differenceOf(rates.before, rates.after) };
  };
  const changes = {
    needless: change(({ stops }) => rateOf(stops.filter(STOP_COUNTS.answered), STOP_COUNTS.needless)),
    keepGoingSessions: change(nudgedSessions),
    questions: change(({ stops }) => rateOf(stops.filter(STOP_COUNTS.answered), STOP_COUNTS.questions)),
  };
  return {
    at,
    before: before.side,
    after: after.side,
    changes,
    conclusion: conclude(changes, before.side, after.side),
    prediction: predictionOf(store, runs, before.activity.stops, after.activity.stops),
  };
}

function sideOf({ stops, nudges }: Activity, span: Span): { activity: Activity; side: Side } {
  const activity = { stops: within(stops, span), nudges: within(nudges, span) };
  const figures = figuresOf(activity);
  const weeks = (span.until - span.since) / WEEK_MS;
  return { activity, side: { ...figures, ...span, sessionsPerWeek: weeks > 0 ? figures.sessions / weeks : null } };
}

function nudgedSessions({ stops, nudges }: Activity): Rate {
  const nudged = sessionsOf(nudges.filter(NUDGE_COUNTS.keepGoing));
  const all = new Set([...sessionsOf(stops.filter(STOP_COUNTS.stops)), ...nudged]);
  return rateOf(
    [...all].map((sessionId) => ({ sessionId })),
    ({ sessionId }) => nudged.has(sessionId),
  );
}

function conclude({ needless, keepGoingSessions }: Split['changes'], before: Side, after: Side): Split['conclusion'] {
  if (!needless.interval) return 'too-little-data';
  if (needless.direction !== 'unclear' || keepGoingSessions.direction !== 'unclear') return 'changed';
  const pace = [before.sessionsPerWeek ?? 0, after.sessionsPerWeek ?? 0];
  return Math.max(...pace) >= NOTABLY_BUSIER * Math.min(...pace) ? 'only-sessions' : 'cannot-tell';
}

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
