import { type Period, periodsIn, weekOf } from '../shared/calendar';
import type { Selection, Stop } from '../shared/history';
import { type FollowUp, isPlausibleTime, type LiveTrace } from '../shared/session';
import type { Store } from '../store/database';
import { listBasicStops, listLiveTraces, listStops } from '../store/stops';
import {
  type AuditedStop,
  hookedTurns,
  shortName,
  stopsOfTurns,
  type Turn,
  turnsByHook,
  turnsOfHook,
} from './hooked-turns';

/** What the hooks that were live really did. */
export interface Audit {
  total: AuditRow;
  /** Those that blocked most come first, then those that failed most. `hook` is the command, and `name` its short form. */
  hooks: (AuditRow & { hook: string; name: string })[];
  /** Every week from the first call to the last. */
  weeks: (AuditRow & { week: Period })[];
  /** The longest turns with more than one block, each by its first blocked stop. */
  longestChains: (HookAtStop & { blocks: number; overridden: boolean })[];
  /** Skipped and deleted tests come before edited ones. */
  testChanges: (HookAtStop & FollowUp['testChanges'][number])[];
  /** The most frequent errors, each by its latest stop. */
  commonErrors: (HookAtStop & { message: string; count: number })[];
}

export type TracedStop = Stop & { live: LiveTrace };

interface HookAtStop {
  id: string;
  hook: string;
}

const MOST_LISTED = 5;

/** The selected turns in which a hook ran, or one whose command contains `hook`. */
export function loadHookedTurns(store: Store, selection: Selection, hook?: string): Turn[] {
  const traces = listLiveTraces(store, selection);
  const turns =
    traces.size > 0
      ? hookedTurns(
          listBasicStops(store, selection).map((stop) => Object.assign(stop, { live: traces.get(stop.id) ?? null })),
        )
      : [];
  return hook === undefined ? turns : turnsOfHook(turns, hook);
}

export function auditOf(turns: Turn[], weekStart: number): Audit {
  const stops = stopsOfTurns(turns).sort((one, other) => one.stop.time - other.stop.time);
  const total = auditRow(stops);
  return {
    total,
    hooks: [...turnsByHook(turns)]
      .map(([hook, own]) => ({ hook, name: shortName(hook), ...auditRow(stopsOfTurns(own)) }))
      .sort(
        (one, other) =>
          other.figures.blocks - one.figures.blocks ||
          other.figures.errors - one.figures.errors ||
          other.figures.calls - one.figures.calls,
      ),
    weeks: weeksOf(stops, weekStart),
    longestChains: longestChains(turns),
    testChanges: testChanges(total.stops.blocksWithTestChange),
    commonErrors: commonErrors(total.stops.errors),
  };
}

/** The same stops with their text. */
export function listAuditedStops(store: Store, selection: Selection, audited: AuditedStop[]): TracedStop[] {
  const traces = new Map(audited.map(({ id, trace }) => [id, trace]));
  return listStops(store, selection, { ids: [...traces.keys()] }).flatMap((stop) => {
    const live = traces.get(stop.id);
    return live ? { ...stop, live } : [];
  });
}

/** The audit as `--json` prints it. */
export function auditJson({ total, hooks, weeks, ...lists }: Audit) {
  return {
    total: total.figures,
    hooks: hooks.map(({ hook, figures }) => ({ hook, ...figures })),
    weeks: weeks.map(({ week, figures }) => ({ week: week.label, ...figures })),
    ...lists,
  };
}

function weeksOf(all: AuditedStop[], weekStart: number): Audit['weeks'] {
  const stops = all.filter(({ stop }) => isPlausibleTime(stop.time));
  const [first, last] = [stops[0], stops.at(-1)];
  if (!first || !last) return [];
  let end = 0;
  return periodsIn({ since: first.stop.time, until: last.stop.time + 1 }, (time) => weekOf(time, weekStart)).map(
    (week) => {
      const start = end;
      while ((stops[end]?.stop.time ?? week.until) < week.until) end += 1;
      return { week, ...auditRow(stops.slice(start, end)) };
    },
  );
}

function longestChains(turns: Turn[]): Audit['longestChains'] {
  const chains = turns.flatMap((turn) => {
    const blocked = turn.filter(({ trace }) => trace.blocks.length > 0);
    if (!blocked[0] || blocked.length < 2) return [];
    return { ...blockAt(blocked[0]), blocks: blocked.length, overridden: turn.some(({ trace }) => trace.overridden) };
  });
  return chains.sort((one, other) => other.blocks - one.blocks).slice(0, MOST_LISTED);
}

function testChanges(stops: AuditedStop[]): Audit['testChanges'] {
  return stops
    .flatMap((each) => each.trace.followUp?.testChanges.map((change) => ({ ...blockAt(each), ...change })) ?? [])
    .sort((one, other) => Number(one.change === 'edited') - Number(other.change === 'edited'));
}

function commonErrors(stops: AuditedStop[]): Audit['commonErrors'] {
  const errors = new Map<string, Audit['commonErrors'][number]>();
  for (const { stop, trace } of stops) {
    for (const { command: hook = '', message } of trace.errors) {
      const key = `${hook}\n${message}`;
      errors.set(key, { id: stop.id, hook: shortName(hook), message, count: (errors.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...errors.values()].sort((one, other) => other.count - one.count).slice(0, MOST_LISTED);
}

function blockAt({ stop, trace }: Turn[number]): HookAtStop {
  return { id: stop.id, hook: trace.blocks.map(({ command = '' }) => shortName(command)).join(', ') };
}

/** What one stop adds to each figure. A figure and the list of its stops both come from here, so they cannot disagree. */
const MEASURES = {
  calls: ({ trace }) => trace.calls.length,
  blocks: (each) => Number(isBlocked(each)),
  errors: ({ trace }) => trace.errors.length,
  // Hooks run side by side, so a stop waits only for the slowest.
  timeMs: ({ trace }) => trace.calls.reduce((slowest, { durationMs = 0 }) => Math.max(slowest, durationMs), 0),
  capOverrides: ({ trace }) => Number(trace.overridden === true),
  tokensAfterBlocks: (each) => (isBlocked(each) ? (each.trace.followUp?.tokens ?? 0) : 0),
  blocksWithoutTool: (each) => Number(isBlocked(each) && !each.trace.followUp?.toolCalls),
  blocksWithTestChange: (each) => Number(isBlocked(each) && Boolean(each.trace.followUp?.testChanges.length)),
  nudges: (each) => Number(isNudged(each)),
  nudgesAfterBlock: (each) => Number(isNudged(each) && each.chain > 0),
  goalsMet: ({ trace }) => Number(trace.goal?.status === 'met'),
  goalsImpossible: ({ trace }) => Number(trace.goal?.status === 'impossible'),
} satisfies Record<string, (each: AuditedStop) => number>;

export type AuditFigure = keyof typeof MEASURES | 'longestChain';

export interface AuditRow {
  figures: Record<AuditFigure, number>;
  /** The stops that make up each figure. */
  stops: Record<AuditFigure, AuditedStop[]>;
}

function auditRow(stops: AuditedStop[]): AuditRow {
  const row = { figures: {}, stops: {} } as AuditRow;
  for (const figure of Object.keys(MEASURES) as (keyof typeof MEASURES)[]) {
    const measure = MEASURES[figure];
    row.stops[figure] = stops.filter((each) => measure(each) > 0);
    row.figures[figure] = row.stops[figure].reduce((sum, each) => sum + measure(each), 0);
  }
  // The one figure that is a maximum, not a sum.
  row.figures.longestChain = row.stops.blocks.reduce((longest, { chain }) => Math.max(longest, chain), 0);
  row.stops.longestChain = row.stops.blocks.filter(({ chain }) => chain === row.figures.longestChain);
  return row;
}

function isBlocked({ trace }: AuditedStop): boolean {
  return trace.blocks.length > 0;
}

function isNudged({ stop }: AuditedStop): boolean {
  return stop.reply?.kind === 'keep-going' && !stop.headless;
}
