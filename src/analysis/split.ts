import { type Span, WEEK_MS } from '../shared/calendar';
import type { Selection } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { type Activity, type Figures, figuresOf, NUDGE_COUNTS, STOP_COUNTS, sessionsOf } from './figures';
import { type LiveHook, loadLiveBlocks, type Prediction } from './live-blocks';
import { type Difference, differenceOf, driftOf, type Rate, rateOf } from './rates';
import { within } from './scoreboard';

export interface Side extends Figures, Span {
  sessionsPerWeek: number | null;
}

/** Its interval allows for the drift between weeks. */
export interface RateChange extends Difference {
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
    needless: RateChange;
    /** Of the sessions. */
    keepGoingSessions: RateChange;
    /** Of the answered stops. */
    questions: RateChange;
    /** Of all stops, those whose turn called AskUserQuestion. A blocked agent can move its questions there. */
    askCalls: RateChange;
  };
  /** About needless stops. `only-sessions`: their rate did not clearly move, but the number of sessions did. */
  conclusion: 'too-little-data' | 'changed' | 'only-sessions' | 'cannot-tell';
  /** The hook that was switched on at the date, with its own blocks. */
  hook: LiveHook | null;
  /** The stops after the date that only other hooks blocked. */
  otherBlocks: number;
  /** Needless stops clearly fell, and that hook made enough blocks to explain it. */
  helped: boolean;
  prediction: Prediction | null;
}

export interface SplitOptions {
  /** That of the selection, and the time that it covers. */
  activity: Activity;
  window: Span;
  at: number;
  /** Those that may have predicted the blocks, oldest first. */
  runs: Run[];
}

/** One side has clearly more sessions a week from this ratio on. */
const BUSIER_RATIO = 1.25;

export function buildSplit(store: Store, selection: Selection, { activity, window, at, runs }: SplitOptions): Split {
  const before = sideOf(activity, { since: window.since, until: Math.min(at, window.until) });
  const after = sideOf(activity, { since: Math.max(at, window.since), until: window.until });
  const change = (observe: (side: Activity) => Observation[]) =>
    changeOf(observe(before.activity), observe(after.activity), at);
  const changes = {
    needless: change(stopsObserver(STOP_COUNTS.answered, STOP_COUNTS.needless)),
    keepGoingSessions: change(observeSessions),
    questions: change(stopsObserver(STOP_COUNTS.answered, STOP_COUNTS.questions)),
    askCalls: change(stopsObserver(STOP_COUNTS.stops, STOP_COUNTS.askingStops)),
  };
  const live = loadLiveBlocks(store, selection, {
    before: before.activity.stops,
    after: after.activity.stops,
    at,
    runs,
  });
  const { direction, difference } = changes.needless;
  const avoidedStops = -(difference ?? 0) * after.side.answered;
  return {
    at,
    before: before.side,
    after: after.side,
    changes,
    conclusion: conclude(changes.needless, before.side, after.side),
    helped: direction === 'down' && (live.hook?.blocks ?? 0) >= avoidedStops / 2,
    ...live,
  };
}

function sideOf({ stops, nudges }: Activity, span: Span): { activity: Activity; side: Side } {
  const activity = { stops: within(stops, span), nudges: within(nudges, span) };
  const figures = figuresOf(activity);
  const weeks = (span.until - span.since) / WEEK_MS;
  return { activity, side: { ...figures, ...span, sessionsPerWeek: weeks > 0 ? figures.sessions / weeks : null } };
}

/** A stop or a session, and whether it counts towards a rate. */
interface Observation {
  sessionId: string;
  time: number;
  isHit: boolean;
}

function stopsObserver(isCounted: typeof STOP_COUNTS.stops, isHit: typeof STOP_COUNTS.stops) {
  return ({ stops }: Activity): Observation[] =>
    stops.filter(isCounted).map((stop) => ({ sessionId: stop.sessionId, time: stop.time, isHit: isHit(stop) }));
}

function observeSessions({ stops, nudges }: Activity): Observation[] {
  const typed = nudges.filter(NUDGE_COUNTS.keepGoing);
  const nudged = sessionsOf(typed);
  const times = new Map([...stops.filter(STOP_COUNTS.stops), ...typed].map(({ sessionId, time }) => [sessionId, time]));
  return [...times].map(([sessionId, time]) => ({ sessionId, time, isHit: nudged.has(sessionId) }));
}

function changeOf(earlier: Observation[], later: Observation[], at: number): RateChange {
  const [before, after] = [rateOf(earlier, ({ isHit }) => isHit), rateOf(later, ({ isHit }) => isHit)];
  return { before, after, ...differenceOf(before, after, driftOf([countByWeek(earlier, at), countByWeek(later, at)])) };
}

/** The weeks are counted from the date, so that none lies on both sides of it. */
function countByWeek(observations: Observation[], at: number): Pick<Rate, 'hits' | 'of'>[] {
  const weeks = new Map<number, Pick<Rate, 'hits' | 'of'>>();
  for (const { time, isHit } of observations) {
    const week = Math.floor((time - at) / WEEK_MS);
    const { hits = 0, of = 0 } = weeks.get(week) ?? {};
    weeks.set(week, { hits: hits + Number(isHit), of: of + 1 });
  }
  return [...weeks.values()];
}

function conclude(needless: RateChange, before: Side, after: Side): Split['conclusion'] {
  if (!needless.interval) return 'too-little-data';
  if (needless.direction !== 'unclear') return 'changed';
  const pace = [before.sessionsPerWeek ?? 0, after.sessionsPerWeek ?? 0];
  return Math.max(...pace) >= BUSIER_RATIO * Math.min(...pace) ? 'only-sessions' : 'cannot-tell';
}
