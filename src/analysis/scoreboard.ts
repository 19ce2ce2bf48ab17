import { dayOf, MONDAY, type Period, periodsIn, type Span, startOfDay, weekOf } from '../shared/calendar';
import { getOrAdd } from '../shared/collections';
import { ENDINGS, type RecordMeta, type Selection } from '../shared/history';
import { isPlausibleTime } from '../shared/session';
import type { Store } from '../store/database';
import { listInstalls } from '../store/installs';
import { listBasicStops, stopTimeRange } from '../store/stops';
import { type Activity, type Figures, figuresOf, IDLE_CAP_MINUTES, loadActivity } from './figures';

export const GROUPINGS = ['week', 'day', 'project', 'model', 'version', 'ending'] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface PeriodRow extends Figures, Span {
  /** The history, the selection or the present begins or ends inside it. */
  partial: boolean;
  /** A hook was switched on with `install` during it. */
  installed: boolean;
}

export interface WeekRow extends PeriodRow {
  week: string;
}

export type GroupRow = { name: string } & (Figures | PeriodRow);

/** This is the object that `scoreboard --json` prints. */
export interface Scoreboard {
  weeks: WeekRow[];
  total: Figures;
  /** The time that the figures cover; `null` where nothing is selected. */
  window: Span | null;
  by: Grouping;
  /** The rows of any grouping but `week`. */
  groups?: GroupRow[];
  /** When a hook was switched on with `install`, oldest first. */
  installs: number[];
  idleCapMinutes: number;
  /** The stops whose date is missing or impossible. They count in the total, but in no week. */
  undatedStops: number;
}

export interface ScoreboardOptions {
  by?: Grouping;
  weekStart?: number;
  /** The selected activity, where the caller has loaded it already. */
  activity?: Activity;
}

export function buildScoreboard(store: Store, selection: Selection, options: ScoreboardOptions = {}): Scoreboard {
  const { by = 'week', weekStart = MONDAY, activity = loadActivity(store, selection) } = options;
  const installs = listInstalls(store, selection.sources).map(({ time }) => time);
  const window = coveredSpan(store, selection, activity, weekStart);

  function periodRows(periodOf: (time: number) => Period): (PeriodRow & { name: string })[] {
    if (!window) return [];
    return groupByPeriod(activity, periodsIn(window, periodOf)).map(({ label, since, until, ...inside }) => ({
      name: label,
      ...figuresOf(inside),
      since,
      until,
      partial: since < window.since || until > window.until,
      installed: installs.some((time) => time >= since && time < until),
    }));
  }

  function groups(): GroupRow[] | undefined {
    if (by === 'week') return undefined;
    return by === 'day' ? untilLastBusy(periodRows(dayOf)) : groupRows(store, selection, activity, by);
  }

  return {
    weeks: periodRows((time) => weekOf(time, weekStart)).map(({ name, ...row }) => ({ week: name, ...row })),
    total: figuresOf(activity),
    window,
    by,
    groups: groups(),
    installs,
    idleCapMinutes: IDLE_CAP_MINUTES,
    undatedStops: activity.stops.filter(({ time }) => !isPlausibleTime(time)).length,
  };
}

/** Drops the empty days at the end of the last week. */
function untilLastBusy(rows: GroupRow[]): GroupRow[] {
  return rows.slice(0, rows.findLastIndex(({ sessions, headlessSessions }) => sessions + headlessSessions > 0) + 1);
}

function groupRows(store: Store, { sources }: Selection, activity: Activity, by: Exclude<Grouping, 'week' | 'day'>) {
  const endingsOfNudgedStops = () => {
    const ids = activity.nudges.flatMap(({ stopId }) => stopId ?? []);
    return new Map(listBasicStops(store, { sources }, { ids }).map(({ id, ending }) => [id, ending]));
  };
  const groups = by === 'ending' ? groupByEnding(activity, endingsOfNudgedStops()) : groupByField(activity, by);
  return groups.map(([name, inside]) => ({ name, ...figuresOf(inside) }));
}

/** A quiet week counts as zero, but nothing is known of the time before the history began or after the present. */
function coveredSpan(store: Store, selection: Selection, { stops, nudges }: Activity, weekStart: number): Span | null {
  const isDated = ({ time }: RecordMeta) => isPlausibleTime(time);
  const edges = [stops, nudges].flatMap((items: RecordMeta[]) => [items.find(isDated), items.findLast(isDated)]);
  const times = edges.flatMap((item) => item?.time ?? []);
  const isNarrowed = selection.since !== undefined || selection.project !== undefined || selection.model !== undefined;
  const firstEver = isNarrowed ? stopTimeRange(store, { sources: selection.sources })?.first : undefined;
  const first = Math.min(...times, firstEver ?? Infinity);
  const last = Math.max(...times);
  if (first === Infinity || (times.length === 0 && selection.until === undefined)) return null;

  const since = Math.max(selection.since ?? -Infinity, startOfDay(first));
  const until = Math.min(selection.until ?? weekOf(last, weekStart).until, Math.max(Date.now(), last + 1));
  return since < until ? { since, until } : null;
}

/** The row of nudges that answer no stop, when grouping by ending. */
const NO_STOP = 'no stop';

function groupByPeriod({ stops, nudges }: Activity, periods: Period[]): (Period & Activity)[] {
  return periods.map((period) => ({ ...period, stops: within(stops, period), nudges: within(nudges, period) }));
}

/** The items from `since` up to `until`, out of a list that is in order of time. */
export function within<Item extends RecordMeta>(items: Item[], { since, until }: Span): Item[] {
  return items.slice(countBefore(items, since), countBefore(items, until));
}

/** The busiest first, except that releases are in their own order. */
function groupByField(activity: Activity, field: 'project' | 'model' | 'version'): [string, Activity][] {
  const name = (item: RecordMeta) => item[field] ?? 'unknown';
  const groups = [...groupBy(activity, name, name)];
  if (field === 'version') return groups.sort(([one], [other]) => (sortable(one) < sortable(other) ? -1 : 1));
  return groups.sort(([, one], [, other]) => other.stops.length - one.stops.length);
}

/** A nudge goes with the stop that it answers. `endingOf` knows those stops, which may lie before the window. */
export function groupByEnding(activity: Activity, endingOf: Map<string | null, string>): [string, Activity][] {
  const groups = groupBy(
    activity,
    ({ ending }) => ending,
    ({ stopId }) => endingOf.get(stopId) ?? NO_STOP,
  );
  const names = [...ENDINGS, ...(groups.has(NO_STOP) ? [NO_STOP] : [])];
  return names.map((name) => [name, groups.get(name) ?? { stops: [], nudges: [] }]);
}

function groupBy(
  { stops, nudges }: Activity,
  stopGroup: (stop: Activity['stops'][number]) => string,
  nudgeGroup: (nudge: Activity['nudges'][number]) => string,
): Map<string, Activity> {
  const groups = new Map<string, Activity>();
  const group = (name: string) => getOrAdd(groups, name, () => ({ stops: [], nudges: [] }));
  for (const stop of stops) group(stopGroup(stop)).stops.push(stop);
  for (const nudge of nudges) group(nudgeGroup(nudge)).nudges.push(nudge);
  return groups;
}

function countBefore(items: RecordMeta[], time: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.time ?? time) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Puts 2.1.9 before 2.1.10. */
function sortable(version: string): string {
  return version.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
}
