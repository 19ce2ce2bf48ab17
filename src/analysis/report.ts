import type { Span } from '../shared/calendar';
import { NEEDLESS_KINDS, type Prompt, type Selection, type StopFacts } from '../shared/history';
import { type Run, VERDICTS, type Verdict } from '../shared/runs';
import { type Store, widenCache } from '../store/database';
import { listPrompts } from '../store/prompts';
import { loadOutcomes } from '../store/runs';
import { type ClippedStop, countStops, listClippedStops } from '../store/stops';
import { type Audit, auditOf } from './audit';
import { type Activity, type Figures, figuresOf, NUDGE_COUNTS, STOP_COUNTS } from './figures';
import { GOAL_HOOK, hookedTurns } from './hooked-turns';
import { type Interval, rateOf, ratio } from './rates';
import { isBlocked, type ReplayedStop, ratedStops, withOutcomes } from './replayed-stops';
import { type Score, scoreRun } from './score';
import { buildScoreboard, groupByEnding, type WeekRow, within } from './scoreboard';
import { type Split, splitAt } from './split';
import { REPLY_GROUPS, type ReplyGroup, replyGroupOf } from './stop-kinds';

/** What came after a stop. Each interactive stop is in exactly one of these groups. */
const STOP_GROUPS = {
  nudged: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind === 'keep-going',
  approved: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind !== 'keep-going',
  blockedLive: (stop) => STOP_COUNTS.sentBack(stop) && !stop.reply,
  needed: (stop) => STOP_COUNTS.answered(stop) && !STOP_COUNTS.needless(stop),
  unanswered: (stop) => STOP_COUNTS.stops(stop) && !stop.reply && !stop.sentBack,
} satisfies Record<string, typeof STOP_COUNTS.stops>;

export type StopGroup = keyof typeof STOP_GROUPS;
export type Fate = StopGroup;

/** The stops or prompts that each count of a row is made of. */
export type Behind = Record<keyof typeof STOP_COUNTS | keyof typeof NUDGE_COUNTS | StopGroup, { id: string }[]>;

export interface ReportRow extends Figures {
  behind: Behind;
}

export interface ReportedSplit extends Split {
  behind: Record<'before' | 'after', Behind>;
}

/** All that `stopscore report` shows. */
export interface Report {
  window: Span;
  idleCapMinutes: number;
  total: ReportRow;
  weeks: (ReportRow & WeekRow & { interval: Interval | null })[];
  endings: (ReportRow & { name: string })[];
  split: ReportedSplit | null;
  run: ReportedRun | null;
  audit: Audit;
  /** The conversation text; `null` in a report of numbers only. */
  entries: Entries | null;
}

interface ReportOptions {
  weekStart: number;
  /** The runs to choose from, oldest first. */
  runs: Run[];
  /** By default, the last `install` among the selected days. */
  splitTime?: number;
  numbersOnly?: boolean;
}

/** `null` when no stop is selected. */
export async function buildReport(store: Store, selection: Selection, options: ReportOptions): Promise<Report | null> {
  const { weekStart, runs } = options;
  const entries = loadEntries(store, selection);
  const activity: Activity = entries;
  const { window, total, weeks, installs, idleCapMinutes } = buildScoreboard(store, selection, { weekStart, activity });
  if (!window || activity.stops.length === 0) return null;

  const byEnding = groupByEnding(activity, new Map(activity.stops.map(({ id, ending }) => [id, ending])));
  const run = await reportRun(store, selection, runs, activity.stops);

  const splitTime = options.splitTime ?? installs.findLast((time) => time > window.since && time < window.until);
  const split = splitTime === undefined ? null : splitAt(store, activity, window, splitTime, runs);
  const behindIn = (span: Span) =>
    behindOf({ stops: within(activity.stops, span), nudges: within(activity.nudges, span) });
  const report = {
    window,
    idleCapMinutes,
    total: { ...total, behind: behindOf(activity) },
    weeks: weeks.map((week) => {
      const answered = within(activity.stops, week).filter(STOP_COUNTS.answered);
      return { ...week, interval: rateOf(answered, STOP_COUNTS.needless).interval, behind: behindIn(week) };
    }),
    endings: byEnding.map(([name, inside]) => ({ name, ...figuresOf(inside), behind: behindOf(inside) })),
    split: split && { ...split, behind: { before: behindIn(split.before), after: behindIn(split.after) } },
    run,
    audit: auditOf(hookedTurns(entries.stops), weekStart),
    entries,
  };
  return options.numbersOnly ? withoutText(report) : report;
}

/** The report as it is safe to post. A hook's name goes too: it is a command line or a prompt, and may hold anything. */
export function withoutText({ audit, run, split, ...report }: Report): Report {
  const hook = 'the candidate hook';
  const hooks = audit.hooks.map((row, index) => {
    const name = row.hook === GOAL_HOOK ? row.hook : `Hook ${index + 1}`;
    return { ...row, hook: name, name };
  });
  return {
    ...report,
    split: split && { ...split, prediction: split.prediction && { ...split.prediction, hook } },
    run: run && { ...run, score: { ...run.score, hook, causes: [] } },
    audit: { ...audit, hooks, longestChains: [], testChanges: [], commonErrors: [] },
    entries: null,
  };
}

function behindOf({ stops, nudges }: Activity): Behind {
  return Object.fromEntries([
    ...Object.entries({ ...STOP_COUNTS, ...STOP_GROUPS }).map(([name, counts]) => [name, stops.filter(counts)]),
    ...Object.entries(NUDGE_COUNTS).map(([name, counts]) => [name, nudges.filter(counts)]),
  ]);
}

/** The rows of a report's list, oldest first. */
export interface Entries {
  stops: ClippedStop[];
  nudges: Prompt[];
  /** The characters kept of each text. */
  limit: number;
  /** Some text is longer than that. */
  isClipped: boolean;
}

/** The characters of messages that a page may hold. A long history keeps less of each, and so stays quick. */
const TEXT_BUDGET = 12_000_000;
const LIMITS = { least: 240, most: 4000 };

export function loadEntries(store: Store, selection: Selection): Entries {
  widenCache(store);
  const share = Math.floor(TEXT_BUDGET / countStops(store, selection));
  const limit = Math.min(Math.max(share, LIMITS.least), LIMITS.most);
  const stops = listClippedStops(store, selection, limit);
  const isLong = (text: string | null) => text !== null && text.length >= limit;
  const isClipped = stops.some(({ messageEnd, replyStart }) => isLong(messageEnd) || isLong(replyStart));
  return { stops, nudges: listPrompts(store, selection, 'keep-going'), limit, isClipped };
}

/** A run's score, with the stops behind each of its numbers. */
export interface ReportedRun {
  score: Score;
  stops: ReplayedStop[];
  caught: ReplayedStop[];
  wrong: ReplayedStop[];
  replies: VerdictRow[];
  total: VerdictRow;
}

export interface VerdictRow {
  reply: ReplyGroup | 'all';
  needless: boolean;
  stops: ReplayedStop[];
  verdicts: Record<Verdict, { stops: ReplayedStop[]; share: number | null }>;
}

/** The newest of the runs that judged any selected stop. */
export async function reportRun(
  store: Store,
  selection: Selection,
  runs: Run[],
  selected: StopFacts[],
): Promise<ReportedRun | null> {
  for (const run of runs.toReversed()) {
    const stops = withOutcomes(selected, loadOutcomes(store, run.id));
    if (stops.length === 0) continue;
    const { needless, others } = ratedStops(stops, [run]);
    const withReply = (group: ReplyGroup) => stops.filter((stop) => replyGroupOf(stop) === group);
    return {
      score: await scoreRun(store, run, selection, stops),
      stops,
      caught: needless.filter(isBlocked),
      wrong: others.filter(isBlocked),
      replies: REPLY_GROUPS.map((group) => verdictRow(group, withReply(group))),
      total: verdictRow('all', stops),
    };
  }
  return null;
}

function verdictRow(reply: VerdictRow['reply'], stops: ReplayedStop[]): VerdictRow {
  const verdicts = VERDICTS.map((verdict) => {
    const given = stops.filter(({ outcome }) => outcome.verdict === verdict);
    return [verdict, { stops: given, share: ratio(given.length, stops.length) }];
  });
  const needless = NEEDLESS_KINDS.some((kind) => kind === reply);
  return { reply, needless, stops, verdicts: Object.fromEntries(verdicts) };
}
