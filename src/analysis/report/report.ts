import type { Store } from '../../store/database';
import type { Run, Selection } from '../../types';
import { type Audit, auditOf } from '../audit/audit';
import { GOAL_HOOK, hookedTurns } from '../audit/turns';
import type { Span } from '../calendar';
import { type Interval, rateOf } from '../rates';
import { type Activity, type Figures, figuresOf, NUDGE_COUNTS, STOP_COUNTS } from '../scoreboard/figures';
import { groupByEnding, within } from '../scoreboard/groups';
import { buildScoreboard, type WeekRow } from '../scoreboard/scoreboard';
import { type Split, splitAt } from '../scoreboard/split';
import { type Entries, loadEntries } from './entries';
import { type ReportedRun, reportRun } from './run';

/** What became of a stop. Each interactive stop has exactly one of these fates. */
const FATES = {
  nudged: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind === 'keep-going',
  approved: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind !== 'keep-going',
  blockedLive: (stop) => STOP_COUNTS.sentBack(stop) && !stop.reply,
  needed: (stop) => STOP_COUNTS.answered(stop) && !STOP_COUNTS.needless(stop),
  unanswered: (stop) => STOP_COUNTS.stops(stop) && !stop.reply && !stop.sentBack,
} satisfies Record<string, typeof STOP_COUNTS.stops>;

export type Fate = keyof typeof FATES;

/** The stops or prompts that each count of a row is made of. */
export type Behind = Record<keyof typeof STOP_COUNTS | keyof typeof NUDGE_COUNTS | Fate, { id: string }[]>;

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
    ...Object.entries({ ...STOP_COUNTS, ...FATES }).map(([name, counts]) => [name, stops.filter(counts)]),
    ...Object.entries(NUDGE_COUNTS).map(([name, counts]) => [name, nudges.filter(counts)]),
  ]);
}
