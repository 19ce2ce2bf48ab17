import { ENDINGS, type Occasion } from '../../types';
import type { Period, Span } from '../calendar';
import type { Activity } from './figures';

/** The row of nudges that answer no stop, when grouping by ending. */
const NO_STOP = 'no stop';

/** Deals activity out to periods that follow one another. What lies outside all of them is dropped. */
export function groupByPeriod({ stops, nudges }: Activity, periods: Period[]): (Period & Activity)[] {
  return periods.map((period) => ({ ...period, stops: within(stops, period), nudges: within(nudges, period) }));
}

/** The items from `since` up to `until`, out of a list that is in order of time. */
export function within<Item extends Occasion>(items: Item[], { since, until }: Span): Item[] {
  return items.slice(countBefore(items, since), countBefore(items, until));
}

/** The busiest first, except that releases are in their own order. */
export function groupByField(activity: Activity, field: 'project' | 'model' | 'version'): [string, Activity][] {
  const name = (item: Occasion) => item[field] ?? 'unknown';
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
  const group = (name: string) => {
    const found = groups.get(name) ?? { stops: [], nudges: [] };
    groups.set(name, found);
    return found;
  };
  for (const stop of stops) group(stopGroup(stop)).stops.push(stop);
  for (const nudge of nudges) group(nudgeGroup(nudge)).nudges.push(nudge);
  return groups;
}

function countBefore(items: Occasion[], time: number): number {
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
