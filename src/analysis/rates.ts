/** A 95% interval. */
export type Interval = [low: number, high: number];

export interface Rate {
  hits: number;
  of: number;
  /** `null` when there is nothing to count. */
  rate: number | null;
  /** `null` with fewer than two sessions, which cannot be resampled. */
  interval: Interval | null;
}

/** The second rate minus the first. */
export interface Difference {
  difference: number | null;
  interval: Interval | null;
  /** `unclear` while the interval holds zero. */
  direction: 'up' | 'down' | 'unclear';
}

interface InSession {
  sessionId: string;
}

const RESAMPLES = 1000;
const SEED = 0x9e3779b9;
const Z = 1.96;

export function ratio(hits: number, of: number): number | null {
  return of === 0 ? null : hits / of;
}

/** The share of items that are hits. The stops of one session are alike, so its interval resamples whole sessions. */
export function rateOf<Item extends InSession>(items: Item[], isHit: (item: Item) => boolean): Rate {
  const hits = items.filter(isHit).length;
  const resampled = resampleSessions(items, (item) => Number(isHit(item)));
  // Resampling 3 hits out of 3 gives 100% every time, so the interval is never narrower than Wilson's.
  const interval = resampled && widest(resampled, wilson(hits, items.length));
  return { hits, of: items.length, rate: ratio(hits, items.length), interval };
}

/** The difference between two rates from different stops. `drift` widens its interval: see `driftOf`. */
export function differenceOf(first: Rate, second: Rate, drift = 0): Difference {
  if (first.rate === null || second.rate === null) return toDifference(null, null);
  const difference = second.rate - first.rate;
  if (!first.interval || !second.interval) return toDifference(difference, null);
  // Newcombe's interval, with the drift of both sides added.
  const drifts = Z * Math.SQRT2 * drift;
  const below = Math.hypot(second.rate - second.interval[0], first.interval[1] - first.rate, drifts);
  const above = Math.hypot(second.interval[1] - second.rate, first.rate - first.interval[0], drifts);
  return toDifference(difference, [Math.max(difference - below, -1), Math.min(difference + above, 1)]);
}

/** The least drift, as a share of one item's standard deviation. At a rate of 20% that is 4 points. */
const LEAST_DRIFT = 0.1;

/**
 * How far a rate moves from week to week beyond chance, as a standard deviation. `sides` holds each side's weeks.
 * This is DerSimonian and Laird's estimate. Habits drift slowly, so more weeks are not taken to average it out.
 */
export function driftOf(sides: Pick<Rate, 'hits' | 'of'>[][]): number {
  const total = (weeks: (typeof sides)[number], value: (week: (typeof weeks)[number]) => number) =>
    weeks.reduce((sum, week) => sum + value(week), 0);
  const rateIn = (weeks: (typeof sides)[number]) =>
    ratio(
      total(weeks, ({ hits }) => hits),
      total(weeks, ({ of }) => of),
    ) ?? 0;
  const overall = rateIn(sides.flat());
  const variance = overall * (1 - overall);
  let [excess, weight] = [0, 0];
  for (const weeks of sides.filter(({ length }) => length > 1)) {
    const [rate, items] = [rateIn(weeks), total(weeks, ({ of }) => of)];
    excess += total(weeks, ({ hits, of }) => of * (hits / of - rate) ** 2) - (weeks.length - 1) * variance;
    weight += items - total(weeks, ({ of }) => of ** 2) / items;
  }
  return Math.sqrt(Math.max(ratio(excess, weight) ?? 0, LEAST_DRIFT ** 2 * variance));
}

/** The difference between two hooks on the same stops. `change` is 1 where only the second hits, -1 where only the first. */
export function pairedDifferenceOf<Item extends InSession>(items: Item[], change: (item: Item) => number): Difference {
  const count = (value: number) => items.filter((item) => change(item) === value).length;
  const [lost, gained, all] = [count(-1), count(1), items.length];
  const resampled = resampleSessions(items, change);
  const interval = resampled && widest(resampled, bonettPrice(gained, lost, all));
  return toDifference(ratio(gained - lost, all), interval);
}

/** The percentile bootstrap of a mean. The seed is fixed, so the same stops always give the same interval. */
function resampleSessions<Item extends InSession>(items: Item[], value: (item: Item) => number): Interval | null {
  const places = new Map<string, number>();
  const [sums, sizes] = [new Int32Array(items.length), new Int32Array(items.length)];
  for (const item of items) {
    const place = places.get(item.sessionId) ?? places.size;
    places.set(item.sessionId, place);
    sums[place] = (sums[place] ?? 0) + value(item);
    sizes[place] = (sizes[place] ?? 0) + 1;
  }
  if (places.size < 2) return null;
  const means = resampledMeans(sums, sizes, places.size).sort();
  return [means[RESAMPLES * 0.025] ?? 0, means[RESAMPLES * 0.975 - 1] ?? 0];
}

function resampledMeans(sums: Int32Array, sizes: Int32Array, sessions: number): Float64Array {
  const means = new Float64Array(RESAMPLES);
  let state = SEED | 0;
  for (let round = 0; round < RESAMPLES; round++) {
    let sum = 0;
    let size = 0;
    for (let draw = 0; draw < sessions; draw++) {
      // Marsaglia's xorshift: Math.random takes no seed.
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      const place = (state >>> 1) % sessions;
      sum += sums[place] ?? 0;
      size += sizes[place] ?? 0;
    }
    means[round] = sum / size;
  }
  return means;
}

/** Wilson's interval, which takes the items to be independent. */
export function wilson(hits: number, of: number): Interval {
  const centre = (hits + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (of - hits)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return [hits === 0 ? 0 : centre - reach, hits === of ? 1 : centre + reach];
}

/** The counterpart of Wilson's interval for a paired difference. */
function bonettPrice(gained: number, lost: number, of: number): Interval {
  const centre = (gained - lost) / (of + 2);
  const reach = Z * Math.sqrt(((gained + lost + 2) / (of + 2) - centre ** 2) / (of + 2));
  return [Math.max(centre - reach, -1), Math.min(centre + reach, 1)];
}

function widest(one: Interval, other: Interval): Interval {
  return [Math.min(one[0], other[0]), Math.max(one[1], other[1])];
}

function toDifference(difference: number | null, interval: Interval | null): Difference {
  if (!interval || (interval[0] <= 0 && interval[1] >= 0)) return { difference, interval, direction: 'unclear' };
  return { difference, interval, direction: interval[0] > 0 ? 'up' : 'down' };
}
