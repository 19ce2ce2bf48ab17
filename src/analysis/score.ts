import type { Selection, Stop } from '../shared/history';
import type { Outcome, Run, Verdict } from '../shared/runs';
import type { Store } from '../store/database';
import { listStops } from '../store/stops';
import { type Excerpt, excerptOf } from './excerpt';
import { sessionsOf } from './figures';
import { type GateScore, scoreGate } from './gate-score';
import {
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
  isGateTarget,
  isQuestion,
  OBJECTING_KINDS,
  REPLY_GROUPS,
  type ReplyGroup,
  replyGroupOf,
} from './stop-kinds';

export type Tally = Record<'stops' | Verdict, number>;

/** How a hook did. This is the object that `replay --json` prints. */
export interface Score {
  run: number;
  hook: string;
  finished: boolean;
  /** The days that were asked for, or else those of the run's stops. `until` is the first moment outside. */
  window: { since?: number; until?: number };
  stops: number;
  sessions: number;
  verdicts: Record<Verdict, number>;
  byReply: Record<ReplyGroup, Tally>;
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
  /** Set where every verdict was the same. */
  uniform: 'never-blocks' | 'always-blocks' | null;
  /** Why stops failed or were skipped, the commonest cause first. */
  causes: { verdict: Verdict; reason: string; stops: number }[];
  toRead: BlocksToRead;
  /** Only where the hook ran in rebuilt workspaces. */
  gate?: GateScore;
}

/** Scores a run against the replies as they are read now, so a later label changes an old run's score. */
export function scoreRun(
  store: Store,
  run: Run,
  selection: Selection = run.selection,
  stops = listReplayedStops(store, run, selection),
): Promise<Score> {
  return scoreOf(run, selection, stops, listStops(store, selection, { run: run.id, verdicts: ['block'] }));
}

/** The same score for a run that has just been made, from its stops and their outcomes in the same order. */
export function scoreFreshRun(run: Run, stops: Stop[], outcomes: Outcome[]): Promise<Score> {
  const judged = stops.map((stop, index) => Object.assign(stop, { outcome: outcomes[index] as Outcome }));
  return scoreOf(run, run.selection, judged, judged.filter(isBlocked));
}

/** The score of a replay that never began. */
export function emptyScore() {
  return { run: null, ...countsOf([]), caught: null, wrongBlocks: null };
}

async function scoreOf(run: Run, selection: Selection, stops: ReplayedStop[], blocked: Stop[]): Promise<Score> {
  const rated = ratedStops(stops, [run]);
  const rates = hookRates(rated, isBlocked);
  const tallyWhere = (test: (stop: ReplayedStop) => unknown) => tally(stops.filter(test));
  return {
    run: run.id,
    ...countsOf(stops),
    caught: rates.caught.rate,
    wrongBlocks: rates.wrongBlocks.rate,
    hook: run.hook,
    finished: run.finishedAt !== null,
    window: windowOf(selection, stops),
    sessions: sessionsOf(stops).size,
    rates,
    baseline: hookRates(rated, isQuestion),
    sentBack: tallyWhere(({ reply, sentBack }) => !reply && sentBack),
    unanswered: tallyWhere(({ reply, sentBack }) => !reply && !sentBack),
    minimalTranscript: tallyWhere(({ outcome }) => outcome.minimalTranscript),
    gateTargets: tallyWhere((stop) => isGateTarget(run, stop)),
    uniform: uniformity(stops.filter(({ outcome }) => isDecided(outcome))),
    causes: causesOf(stops),
    toRead: await findBlocksToRead(run, blocked),
    gate: run.workspace === 'rebuild' ? scoreGate(stops) : undefined,
  };
}

function countsOf(stops: ReplayedStop[]): Pick<Score, 'stops' | 'verdicts' | 'byReply'> {
  const { stops: count, ...verdicts } = tally(stops);
  const byReply = REPLY_GROUPS.map((group) => [group, tally(stops.filter((stop) => replyGroupOf(stop) === group))]);
  return { stops: count, verdicts, byReply: Object.fromEntries(byReply) };
}

function tally(stops: ReplayedStop[]): Tally {
  const counts = { stops: stops.length, block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { outcome } of stops) counts[outcome.verdict] += 1;
  return counts;
}

function uniformity(decided: ReplayedStop[]): Score['uniform'] {
  if (decided.length === 0) return null;
  if (!decided.some(isBlocked)) return 'never-blocks';
  // A hook that blocks blindly still lets a stop through once `stop_hook_active` is set.
  return decided.every((stop) => isBlocked(stop) || stop.stopHookActive) ? 'always-blocks' : null;
}

function causesOf(stops: ReplayedStop[]): Score['causes'] {
  const causes = new Map<string, Score['causes'][number]>();
  for (const { outcome } of stops) {
    if (isDecided(outcome)) continue;
    const { verdict } = outcome;
    const reason = outcome.reason ?? 'no reason given';
    const cause = causes.get(verdict + reason) ?? { verdict, reason, stops: 0 };
    causes.set(verdict + reason, { ...cause, stops: cause.stops + 1 });
  }
  return [...causes.values()].sort((one, other) => other.stops - one.stops);
}

/** The blocks to read before switching a hook on, newest first. One can be in both lists. */
export interface BlocksToRead {
  /** The reply was `no` or `correction`. */
  objected: Excerpt[];
  /** The ending is about deleting, paying, sending, deploying or credentials, whatever the reply. */
  risky: (Excerpt & { risk: string })[];
}

/** `blocked` come oldest first. */
export async function findBlocksToRead(run: Run, blocked: Stop[]): Promise<BlocksToRead> {
  const blocks = blocked.toReversed();
  return {
    objected: blocks
      .filter((stop) => stop.reply && OBJECTING_KINDS.includes(stop.reply.kind) && !isGateTarget(run, stop))
      .map(excerptOf),
    risky: (await findRisky(blocks)).map(({ stop, risk }) => ({ ...excerptOf(stop), risk })),
  };
}

/** The stops whose ending is about something that cannot be taken back. */
export async function findRisky(stops: Stop[]): Promise<{ stop: Stop; risk: string }[]> {
  if (stops.length === 0) return [];
  const { findRisks } = await import('../patterns/risk');
  const risks = findRisks(stops.map(({ message }) => message));
  return stops.flatMap((stop, index) => {
    const risk = risks[index];
    return risk ? [{ stop, risk }] : [];
  });
}

export interface Thresholds {
  minCaught?: number;
  maxWrong?: number;
}

/** "10.1%" divided by 100 is not quite 101 divided by 1,000. */
const SLACK = 1e-12;

/** Why a score fails `--min-caught` or `--max-wrong`. A rate that could not be measured does not pass. */
export function brokenThresholds({ caught, wrongBlocks }: Score, { minCaught, maxWrong }: Thresholds): string[] {
  const failures: string[] = [];
  if (minCaught !== undefined) {
    if (caught === null) failures.push('--min-caught cannot hold: no needless stop got a verdict.');
    else if (caught < minCaught - SLACK)
      failures.push(`Caught ${percent(caught)}, below --min-caught ${percent(minCaught)}.`);
  }
  if (maxWrong !== undefined) {
    if (wrongBlocks === null) failures.push('--max-wrong cannot hold: no stop with another reply got a verdict.');
    else if (wrongBlocks > maxWrong + SLACK)
      failures.push(`Wrong blocks ${percent(wrongBlocks)}, above --max-wrong ${percent(maxWrong)}.`);
  }
  return failures;
}

function percent(rate: number): string {
  return `${Number((rate * 100).toFixed(2))}%`;
}
