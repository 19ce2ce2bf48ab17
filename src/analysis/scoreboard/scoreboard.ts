import type { Store } from '../../store/database';
import { listInstallTimes } from '../../store/installs';
import { listStopFacts, stopTimeRange } from '../../store/stops';
import type { Selection } from '../../types';
import { dayOf, MONDAY, type Period, periodsIn, type Span, startOfDay, weekOf } from '../calendar';
import { type Activity, type Figures, figuresOf, IDLE_CAP_MINUTES, loadActivity } from './figures';
import { groupByEnding, groupByField, groupByPeriod } from './groups';

export type Grouping = 'week' | 'day' | 'project' | 'model' | 'version' | 'ending';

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
}

export interface ScoreboardOptions {
  by?: Grouping;
  weekStart?: number;
  /** The selected activity, where the caller has loaded it already. */
  activity?: Activity;
}

export function buildScoreboard(store: Store, selection: Selection, options: ScoreboardOptions = {}): Scoreboard {
  const { by = 'week', weekStart = MONDAY, activity = loadActivity(store, selection) } = options;
  const installs = listInstallTimes(store, selection.sources);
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

  return {
    weeks: periodRows((time) => weekOf(time, weekStart)).map(({ name, ...row }) => ({ week: name, ...row })),
    total: figuresOf(activity),
    window,
    by,
    groups:
      by === 'week'
        ? undefined
        : by === 'day'
          ? untilLastBusy(periodRows(dayOf))
          : groupRows(store, selection, activity, by),
    installs,
    idleCapMinutes: IDLE_CAP_MINUTES,
  };
}

/** The window ends with a whole week, whose last days need no rows of zeros. */
function untilLastBusy(rows: GroupRow[]): GroupRow[] {
  return rows.slice(0, rows.findLastIndex(({ sessions, headlessSessions }) => sessions + headlessSessions > 0) + 1);
}

function groupRows(store: Store, { sources }: Selection, activity: Activity, by: Exclude<Grouping, 'week' | 'day'>) {
  const endingsOfNudgedStops = () => {
    const ids = activity.nudges.flatMap(({ stopId }) => stopId ?? []);
    return new Map(listStopFacts(store, { sources }, { ids }).map(({ id, ending }) => [id, ending]));
  };
  const groups = by === 'ending' ? groupByEnding(activity, endingsOfNudgedStops()) : groupByField(activity, by);
  return groups.map(([name, inside]) => ({ name, ...figuresOf(inside) }));
}

/** A quiet week counts as zero, but nothing is known of the time before the history began or after the present. */
function coveredSpan(store: Store, selection: Selection, { stops, nudges }: Activity, weekStart: number): Span | null {
  const times = [stops[0], nudges[0], stops.at(-1), nudges.at(-1)].flatMap((item) => item?.time ?? []);
  const isNarrowed = selection.since !== undefined || selection.project !== undefined || selection.model !== undefined;
  const firstEver = isNarrowed ? stopTimeRange(store, { sources: selection.sources })?.first : undefined;
  const first = Math.min(...times, firstEver ?? Infinity);
  const last = Math.max(...times);
  if (first === Infinity || (times.length === 0 && selection.until === undefined)) return null;

  const since = Math.max(selection.since ?? -Infinity, startOfDay(first));
  const until = Math.min(selection.until ?? weekOf(last, weekStart).until, Math.max(Date.now(), last + 1));
  return since < until ? { since, until } : null;
}
