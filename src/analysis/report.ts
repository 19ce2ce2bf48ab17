import { type Risk, readRisk } from '../classify/risk';
import { type Explanation, explainStop } from '../patterns/explain';
import { parseList } from '../patterns/load';
import type { Span } from '../shared/calendar';
import type { Prompt, Selection, StopFacts } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { listPrompts } from '../store/prompts';
import { loadOutcomes } from '../store/runs';
import { type ClippedStop, listClippedStops, listStops } from '../store/stops';
import { type Audit, auditOf } from './audit';
import { type Activity, type Figures, figuresOf, NUDGE_COUNTS, STOP_COUNTS } from './figures';
import { GOAL_HOOK, hookedTurns } from './hooked-turns';
import { type Interval, rateOf } from './rates';
import {
  type BlockEffect,
  blocksByEffect,
  isBlocked,
  type ReplayedStop,
  ratedStops,
  type VerdictsByReply,
  verdictsByReply,
  withOutcomes,
} from './replayed-stops';
import { type Score, scoreRun } from './score';
import { buildScoreboard, groupByEnding, type WeekRow, within } from './scoreboard';
import { buildSplit, type Split } from './split';
import { isDecided } from './stop-kinds';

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
  /** `null` in a report of numbers only. */
  texts: ReportTexts | null;
}

/** What came after a stop. Each interactive stop is in exactly one of these groups. */
const STOP_GROUPS = {
  nudged: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind === 'keep-going',
  approved: (stop) => STOP_COUNTS.needless(stop) && stop.reply?.kind !== 'keep-going',
  blockedLive: (stop) => STOP_COUNTS.sentBack(stop) && !stop.reply,
  needed: (stop) => STOP_COUNTS.answered(stop) && !STOP_COUNTS.needless(stop),
  unanswered: (stop) => STOP_COUNTS.stops(stop) && !stop.reply && !stop.sentBack,
} satisfies Record<string, typeof STOP_COUNTS.stops>;

export type StopGroup = keyof typeof STOP_GROUPS;

/** For each count, the stops or prompts that it counts. */
export type CountedItems = Record<keyof typeof STOP_COUNTS | keyof typeof NUDGE_COUNTS | StopGroup, { id: string }[]>;

export interface ReportRow extends Figures {
  items: CountedItems;
}

export interface ReportedSplit extends Split {
  items: Record<'before' | 'after', CountedItems>;
}

/** A run's score, with the stops that each of its numbers counts. */
export interface ReportedRun {
  score: Score;
  verdicts: VerdictsByReply;
  blocks: Record<BlockEffect, ReplayedStop[]>;
  caught: ReplayedStop[];
  wrong: ReplayedStop[];
}

/** The stops and prompts that the page lists, oldest first. */
export interface ReportTexts {
  /** These hold no text yet, since all of it at once would take too much memory. */
  stops: ClippedStop[];
  nudges: Prompt[];
  /** The characters kept of each text. */
  limit: number;
  /** Loads the text of some of the stops, by id. */
  load: (ids: string[]) => Map<string, StopText>;
}

export interface StopText extends Pick<ClippedStop, 'messageEnd' | 'replyStart'> {
  /** What the run's pattern list matched, where it blocked. */
  explanation?: Explanation | null;
  risk?: Risk | null;
}

interface ReportOptions {
  weekStart: number;
  /** The runs to choose from, oldest first. */
  runs: Run[];
  /** By default, the last `install` among the selected days. */
  splitTime?: number;
  numbersOnly?: boolean;
}

/** The characters of messages that a page may hold. A long history keeps less of each, and so stays quick. */
const TEXT_BUDGET = 12_000_000;
const TEXT_LIMITS = { least: 240, most: 4000 };

/** `null` when no stop is selected. */
export async function buildReport(store: Store, selection: Selection, options: ReportOptions): Promise<Report | null> {
  const { weekStart, runs } = options;
  const activity = {
    stops: listClippedStops(store, selection, 0),
    nudges: listPrompts(store, selection, 'keep-going'),
  };
  const { window, total, weeks, installs, idleCapMinutes } = buildScoreboard(store, selection, { weekStart, activity });
  if (!window || activity.stops.length === 0) return null;

  const byEnding = groupByEnding(activity, new Map(activity.stops.map(({ id, ending }) => [id, ending])));
  const replayed = chooseRun(store, runs, activity.stops);
  const at = options.splitTime ?? installs.findLast((time) => time > window.since && time < window.until);
  const split = at === undefined ? null : buildSplit(store, selection, { activity, window, at, runs });
  const itemsIn = (span: Span) =>
    itemsOf({ stops: within(activity.stops, span), nudges: within(activity.nudges, span) });
  const report = {
    window,
    idleCapMinutes,
    total: { ...total, items: itemsOf(activity) },
    weeks: weeks.map((week) => {
      const items = itemsIn(week);
      const answered = within(activity.stops, week).filter(STOP_COUNTS.answered);
      return { ...week, interval: rateOf(answered, STOP_COUNTS.needless).interval, items };
    }),
    endings: byEnding.map(([name, inside]) => ({ name, ...figuresOf(inside), items: itemsOf(inside) })),
    split: split && { ...split, items: { before: itemsIn(split.before), after: itemsIn(split.after) } },
    run: replayed ? await reportRun(store, selection, replayed) : null,
    audit: auditOf(hookedTurns(activity.stops), weekStart),
    texts: null,
  };
  if (options.numbersOnly) return withoutText(report);
  const share = Math.floor(TEXT_BUDGET / activity.stops.length);
  const limit = Math.min(Math.max(share, TEXT_LIMITS.least), TEXT_LIMITS.most);
  return { ...report, texts: { ...activity, limit, load: textLoader(store, selection, limit, replayed) } };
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
    split: split && {
      ...split,
      hook: split.hook && { ...split.hook, name: 'live hook' },
      prediction: split.prediction && { ...split.prediction, hook },
    },
    run: run && { ...run, score: { ...run.score, hook, causes: [], doubts: [] } },
    audit: { ...audit, hooks, longestChains: [], testChanges: [], commonErrors: [] },
    texts: null,
  };
}

function itemsOf({ stops, nudges }: Activity): CountedItems {
  return Object.fromEntries([
    ...Object.entries({ ...STOP_COUNTS, ...STOP_GROUPS }).map(([name, counts]) => [name, stops.filter(counts)]),
    ...Object.entries(NUDGE_COUNTS).map(([name, counts]) => [name, nudges.filter(counts)]),
  ]);
}

interface ChosenRun {
  run: Run;
  stops: ReplayedStop[];
}

/** The newest run that finished with a verdict at a selected stop. Where there is none, the newest that reached one. */
function chooseRun(store: Store, runs: Run[], selected: StopFacts[]): ChosenRun | undefined {
  let fallback: ChosenRun | undefined;
  for (const run of runs.toReversed()) {
    if (fallback && run.finishedAt === null) continue;
    const stops = withOutcomes(selected, loadOutcomes(store, run.id));
    if (run.finishedAt !== null && stops.some(({ outcome }) => isDecided(outcome))) return { run, stops };
    if (stops.length > 0) fallback ??= { run, stops };
  }
  return fallback;
}

async function reportRun(store: Store, selection: Selection, { run, stops }: ChosenRun): Promise<ReportedRun> {
  const { needless, others } = ratedStops(stops, [run]);
  return {
    score: await scoreRun(store, run, selection, stops),
    verdicts: verdictsByReply(stops),
    blocks: blocksByEffect(stops),
    caught: needless.filter(isBlocked),
    wrong: others.filter(isBlocked),
  };
}

function textLoader(store: Store, selection: Selection, limit: number, chosen?: ChosenRun): ReportTexts['load'] {
  const list = chosen?.run.list ? parseList(chosen.run.list, chosen.run.hook) : undefined;
  const blocked = new Set(chosen?.stops.filter(isBlocked).map(({ id }) => id));
  return (ids) => {
    const clipped = listClippedStops(store, selection, limit, { ids });
    const texts = new Map<string, StopText>(clipped.map((stop) => [stop.id, stop]));
    // Only these need their whole message.
    const explained = clipped.filter(({ id, risky }) => risky || (list && blocked.has(id))).map(({ id }) => id);
    for (const stop of listStops(store, selection, { ids: explained })) {
      const explanation = list && blocked.has(stop.id) ? explainStop(list, stop) : null;
      Object.assign(texts.get(stop.id) ?? {}, { explanation, risk: stop.risky ? readRisk(stop.message) : null });
    }
    return texts;
  };
}
