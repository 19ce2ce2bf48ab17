import type { Store } from '../../store/database';
import { listStops } from '../../store/stops';
import type { Outcome, Run, Selection, Stop, Verdict } from '../../types';
import { sessionsOf } from '../scoreboard/figures';
import { isDecided, isGateTarget, isQuestion, REPLY_GROUPS, type ReplyGroup, replyGroupOf } from '../stop-kinds';
import { type BlocksToRead, findBlocksToRead } from './blocks-to-read';
import { type GateScore, scoreGate } from './gate';
import { type HookRates, hookRates, isBlocked, type JudgedStop, listJudgedStops, ratedStops, windowOf } from './judged';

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
  stops = listJudgedStops(store, run, selection),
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

async function scoreOf(run: Run, selection: Selection, stops: JudgedStop[], blocked: Stop[]): Promise<Score> {
  const rated = ratedStops(stops, [run]);
  const rates = hookRates(rated, isBlocked);
  const tallyWhere = (test: (stop: JudgedStop) => unknown) => tally(stops.filter(test));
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

function countsOf(stops: JudgedStop[]): Pick<Score, 'stops' | 'verdicts' | 'byReply'> {
  const { stops: count, ...verdicts } = tally(stops);
  const byReply = REPLY_GROUPS.map((group) => [group, tally(stops.filter((stop) => replyGroupOf(stop) === group))]);
  return { stops: count, verdicts, byReply: Object.fromEntries(byReply) };
}

function tally(stops: JudgedStop[]): Tally {
  const counts = { stops: stops.length, block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { outcome } of stops) counts[outcome.verdict] += 1;
  return counts;
}

function uniformity(decided: JudgedStop[]): Score['uniform'] {
  if (decided.length === 0) return null;
  if (!decided.some(isBlocked)) return 'never-blocks';
  // A hook that blocks blindly still lets a stop through once `stop_hook_active` is set.
  return decided.every((stop) => isBlocked(stop) || stop.stopHookActive) ? 'always-blocks' : null;
}

function causesOf(stops: JudgedStop[]): Score['causes'] {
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
