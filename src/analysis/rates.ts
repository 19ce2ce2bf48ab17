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

/** The difference between two rates that come from different stops. */
export function differenceOf(first: Rate, second: Rate): Difference {
  if (first.rate === null || second.rate === null) return toDifference(null, null);
  const interval =
    first.interval && second.interval && combine(first.rate, first.interval, second.rate, second.interval);
  return toDifference(second.rate - first.rate, interval);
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

function wilson(hits: number, of: number): Interval {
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

/** Newcombe's interval for a difference, from the intervals of its two sides. */
function combine(first: number, around: Interval, second: number, [low, high]: Interval): Interval {
  const difference = second - first;
  return [
    difference - Math.hypot(second - low, around[1] - first),
    difference + Math.hypot(high - second, first - around[0]),
  ];
}

function widest(one: Interval, other: Interval): Interval {
  return [Math.min(one[0], other[0]), Math.max(one[1], other[1])];
}

function toDifference(difference: number | null, interval: Interval | null): Difference {
  if (!interval || (interval[0] <= 0 && interval[1] >= 0)) return { difference, interval, direction: 'unclear' };
  return { difference, interval, direction: interval[0] > 0 ? 'up' : 'down' };
}
