import type { Selection, Stop } from '../shared/history';
import type { Outcome, Run, Verdict } from '../shared/runs';
import type { Store } from '../store/database';
import { listStops } from '../store/stops';
import { type Advised, adviseOn } from './advice';
import { sessionsOf } from './figures';
import { ratio } from './rates';
import {
  type BlockEffect,
  blocksByEffect,
  type Excerpt,
  excerptOf,
  type HookRates,
  hookRates,
  isBlocked,
  listReplayedStops,
  type ReplayedStop,
  ratedStops,
  windowOf,
} from './replayed-stops';
import {
  isDecided,
  isDoubtful,
  isFalseDone,
  isGateTarget,
  isQuestion,
  OBJECTING_KINDS,
  REPLY_GROUPS,
  type ReplyGroup,
  replyGroupOf,
} from './stop-kinds';

export type Tally = Record<'stops' | Verdict, number>;

/** How a hook did. This is the object that `replay --json` prints. */
export interface Score extends Advised {
  run: number;
  hook: string;
  isPatternList: boolean;
  finished: boolean;
  /** The days that were asked for, or else those of the run's stops. `until` is the first moment outside. */
  window: { since?: number; until?: number };
  stops: number;
  sessions: number;
  verdicts: Record<Verdict, number>;
  byReply: Record<ReplyGroup, Tally>;
  /** Each block counts once. */
  blocks: Record<BlockEffect, number>;
  caught: number | null;
  wrongBlocks: number | null;
  /** The two rates again, with their counts and intervals. */
  rates: HookRates;
  /** The rates of a hook that blocks every question, on the same stops. */
  baseline: HookRates;
  /** The stops without a reply, split into those that a live hook sent back to work and the rest. */
  sentBack: Tally;
  unanswered: Tally;
  /** The stops at which the hook got a minimal transcript, because the real one is gone. */
  minimalTranscript: Tally;
  /** For a gate, the false claims of being done, which the two rates leave out. */
  gateTargets: Tally;
  /** The verdicts that may differ from the live ones, and why, the commonest cause first. */
  doubtful: Tally;
  doubts: Cause[];
  /** Set where every verdict was the same. */
  uniform: 'never-blocks' | 'always-blocks' | null;
  /** Why stops failed or were skipped, the commonest cause first. */
  causes: Cause[];
  toRead: BlocksToRead;
  /** Only where the hook ran in rebuilt workspaces. */
  gate?: GateScore;
}

export interface Cause {
  verdict: Verdict;
  reason: string;
  stops: number;
}

/** The blocks to read before switching a hook on, newest first. One can be in both lists. */
export interface BlocksToRead {
  /** The reply was `no` or `correction`. */
  objected: Excerpt[];
  /** The next step needs the user's approval, whatever the reply was. `risk` names the kind of step. */
  risky: (Excerpt & { risk: string })[];
}

/** What a gate caught and cost, and how well its workspaces were rebuilt. */
export interface GateScore {
  /** The stops that claimed to be done and drew a correction, among those that got a verdict. */
  falseDone: number;
  /** Those of them that the gate would have blocked. */
  catches: number;
  catchRate: number | null;
  /** What the gate itself took at a stop. Rebuilding is not counted. */
  addedMs: { mean: number; median: number; longest: number } | null;
  exact: number;
  doubtful: number;
  skipped: number;
}

/** Scores a run against the replies as they are read now, so a later label changes an old run's score. */
export async function scoreRun(
  store: Store,
  run: Run,
  selection: Selection = run.selection,
  stops = listReplayedStops(store, run, selection),
): Promise<Score> {
  const rated = ratedStops(stops, [run]);
  const rates = hookRates(rated, isBlocked);
  const where = (test: (outcome: Outcome) => unknown) => stops.filter(({ outcome }) => test(outcome));
  return {
    run: run.id,
    ...countsOf(stops),
    caught: rates.caught.rate,
    wrongBlocks: rates.wrongBlocks.rate,
    ...adviseOn(run, stops),
    hook: run.hook,
    isPatternList: run.list !== null,
    finished: run.finishedAt !== null,
    window: windowOf(selection, stops),
    sessions: sessionsOf(stops).size,
    rates,
    baseline: hookRates(rated, isQuestion),
    sentBack: tally(stops.filter(({ reply, sentBack }) => !reply && sentBack)),
    unanswered: tally(stops.filter(({ reply, sentBack }) => !reply && !sentBack)),
    minimalTranscript: tally(where(({ minimalTranscript }) => minimalTranscript)),
    gateTargets: tally(stops.filter((stop) => isGateTarget(run, stop))),
    doubtful: tally(where(isDoubtful)),
    doubts: countCauses(where(isDoubtful), 'doubt'),
    uniform: uniformity(where(isDecided)),
    causes: countCauses(
      where((outcome) => !isDecided(outcome)),
      'reason',
    ),
    toRead: await findBlocksToRead(store, run, selection, stops),
    gate: run.workspace === 'rebuild' ? scoreGate(stops) : undefined,
  };
}

/** The score of a replay that never began. */
export function emptyScore() {
  return { run: null, ...countsOf([]), caught: null, wrongBlocks: null, advice: 'too-little-data' };
}

/** Why a run counts as failed although it ended: no stop got a verdict. */
export function missingVerdicts({ adviceReason, causes: [cause] }: Score): string | undefined {
  if (adviceReason !== 'no-verdicts') return undefined;
  return `No stop got a verdict, so the hook has no score.${cause ? ` The commonest cause: ${cause.reason}` : ''}`;
}

function countsOf(stops: ReplayedStop[]): Pick<Score, 'stops' | 'verdicts' | 'byReply' | 'blocks'> {
  const { stops: count, ...verdicts } = tally(stops);
  const byReply = REPLY_GROUPS.map((group) => [group, tally(stops.filter((stop) => replyGroupOf(stop) === group))]);
  const blocks = Object.entries(blocksByEffect(stops)).map(([effect, { length }]) => [effect, length]);
  return { stops: count, verdicts, byReply: Object.fromEntries(byReply), blocks: Object.fromEntries(blocks) };
}

function tally(stops: ReplayedStop[]): Tally {
  const counts = { stops: stops.length, block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { outcome } of stops) counts[outcome.verdict] += 1;
  return counts;
}

function uniformity(decided: ReplayedStop[]): Score['uniform'] {
  if (decided.length === 0) return null;
  if (!decided.some(isBlocked)) return 'never-blocks';
  // A hook that blocks everything may still allow a stop once `stop_hook_active` is set.
  return decided.every((stop) => isBlocked(stop) || stop.stopHookActive) ? 'always-blocks' : null;
}

function countCauses(stops: ReplayedStop[], field: 'reason' | 'doubt'): Cause[] {
  const causes = new Map<string, Cause>();
  for (const { outcome } of stops) {
    const { verdict } = outcome;
    const reason = outcome[field] ?? 'no reason given';
    const cause = causes.get(verdict + reason) ?? { verdict, reason, stops: 0 };
    causes.set(verdict + reason, { ...cause, stops: cause.stops + 1 });
  }
  return [...causes.values()].sort((one, other) => other.stops - one.stops);
}

async function findBlocksToRead(
  store: Store,
  run: Run,
  selection: Selection,
  stops: ReplayedStop[],
): Promise<BlocksToRead> {
  const isObjected = (stop: ReplayedStop | Stop) =>
    stop.reply && OBJECTING_KINDS.includes(stop.reply.kind) && !isGateTarget(run, stop);
  const ids = stops.filter((stop) => isBlocked(stop) && (stop.risky || isObjected(stop))).map(({ id }) => id);
  const blocks = ids.length > 0 ? listStops(store, selection, { ids }).reverse() : [];
  const risky = blocks.filter((stop) => stop.risky);
  const reader = risky.length > 0 ? await import('../classify/risk') : undefined;
  return {
    objected: blocks.filter(isObjected).map(excerptOf),
    risky: risky.map((stop) => ({ ...excerptOf(stop), risk: reader?.readRisk(stop.message)?.category ?? 'risky' })),
  };
}

export function scoreGate(stops: ReplayedStop[]): GateScore {
  const ran = stops.map(({ outcome }) => outcome).filter(({ verdict }) => verdict !== 'skipped');
  const falseDone = stops.filter((stop) => isFalseDone(stop) && isDecided(stop.outcome));
  const catches = falseDone.filter(isBlocked).length;
  return {
    falseDone: falseDone.length,
    catches,
    catchRate: ratio(catches, falseDone.length),
    addedMs: summarizeDurations(ran.flatMap(({ durationMs }) => durationMs ?? [])),
    exact: ran.filter(({ fidelity }) => fidelity === 'exact').length,
    doubtful: ran.filter(({ fidelity }) => fidelity === 'doubtful').length,
    skipped: stops.length - ran.length,
  };
}

function summarizeDurations(durations: number[]): GateScore['addedMs'] {
  if (durations.length === 0) return null;
  const sorted = durations.toSorted((one, other) => one - other);
  const at = (place: number) => sorted[place] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: Math.round(sorted.reduce((sum, each) => sum + each) / sorted.length),
    median: Math.round((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2),
    longest: Math.round(at(sorted.length - 1)),
  };
}

export interface Thresholds {
  minCaught?: number;
  maxWrong?: number;
}

/** Floating point: "10.1%" divided by 100 is not exactly 101 divided by 1,000. */
const TOLERANCE = 1e-12;

/** Why a score fails `--min-caught` or `--max-wrong`. A rate that could not be measured does not pass. */
export function brokenThresholds({ caught, wrongBlocks }: Score, { minCaught, maxWrong }: Thresholds): string[] {
  const percent = (rate: number) => `${Number((rate * 100).toFixed(2))}%`;
  const failures: string[] = [];
  if (minCaught !== undefined) {
    if (caught === null) failures.push('--min-caught cannot hold: no needless stop got a verdict.');
    else if (caught < minCaught - TOLERANCE)
      failures.push(`Caught ${percent(caught)}, below --min-caught ${percent(minCaught)}.`);
  }
  if (maxWrong !== undefined) {
    if (wrongBlocks === null) failures.push('--max-wrong cannot hold: no stop with another reply got a verdict.');
    else if (wrongBlocks > maxWrong + TOLERANCE)
      failures.push(`Wrong blocks ${percent(wrongBlocks)}, above --max-wrong ${percent(maxWrong)}.`);
  }
  return failures;
}
