import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differenceOf, driftOf, pairedDifferenceOf, rateOf } from '../../src/analysis/rates';

/** A stop for each value, in a session for each list. */
const stopsOf = (sessions) => sessions.flatMap((values, id) => values.map((value) => ({ sessionId: `s${id}`, value })));
const rate = (sessions) => rateOf(stopsOf(sessions), ({ value }) => value === 1);
const paired = (sessions) => pairedDifferenceOf(stopsOf(sessions), ({ value }) => value);
const times = (count, value) => Array.from({ length: count }, () => value);
const width = ({ interval: [low, high] }) => high - low;

test('a rate of nothing is null, and one session gives no interval', () => {
  expect(rate([])).toEqual({ hits: 0, of: 0, rate: null, interval: null });
  expect(rate([[1, 0]])).toEqual({ hits: 1, of: 2, rate: 0.5, interval: null });
});

test('independent stops get about the textbook interval', () => {
  const [low, high] = rate([...times(200, [1]), ...times(200, [0])]).interval;
  expect(low).toBeCloseTo(0.451, 2);
  expect(high).toBeCloseTo(0.549, 2);
});

test('the same counts give a far wider interval when whole sessions agree', () => {
  const mixed = rate(times(10, [...times(20, 1), ...times(20, 0)]));
  const clustered = rate([...times(5, times(40, 1)), ...times(5, times(40, 0))]);
  expect(clustered.rate).toBe(mixed.rate);
  expect(width(clustered)).toBeGreaterThan(5 * width(mixed));
});

test('three hits out of three are not taken for certainty', () => {
  expect(rate(times(3, [1])).interval).toEqual([expect.closeTo(0.438, 2), 1]);
});

test('an interval always holds its rate, lies between 0 and 1, and is the same each time', () => {
  const histories = fc.array(fc.array(fc.nat(1), { minLength: 1 }), { minLength: 2 });
  const holds = fc.property(histories, (sessions) => {
    const result = rate(sessions);
    const ordered = [0, result.interval[0], result.rate, result.interval[1], 1];
    expect(ordered).toEqual(ordered.toSorted((one, other) => one - other));
    expect(rate(sessions)).toEqual(result);
  });
  fc.assert(holds, { seed: 1 });
});

test('the interval covers the true rate in about 95 of 100 histories whose sessions differ', () => {
  const draws = fc.sample(fc.nat(999), { seed: 1, numRuns: 200 * 40 * 9, unbiased: true });
  const session = () => {
    const chance = draws.pop() < 500 ? 100 : 500;
    return times(8, 0).map(() => Number(draws.pop() < chance));
  };
  const intervals = times(200, 0).map(() => rate(times(40, 0).map(session)).interval);
  const covering = intervals.filter(([low, high]) => low <= 0.3 && high >= 0.3).length;
  expect(covering).toBeGreaterThanOrEqual(180);
  expect(covering).toBeLessThanOrEqual(198);
});

test('a difference is clear with many sessions, and unclear with few', () => {
  const [high, low] = [
    [1, 1, 0],
    [1, 0, 0],
  ];
  expect(differenceOf(rate(times(100, high)), rate(times(100, low))).direction).toBe('down');
  expect(differenceOf(rate(times(3, high)), rate(times(3, low))).direction).toBe('unclear');
  expect(differenceOf(rate([]), rate(times(3, low)))).toEqual({
    difference: null,
    interval: null,
    direction: 'unclear',
  });
});

test('a paired difference is clear when gains are spread over sessions, and not when one session has them all', () => {
  const spread = paired([...times(20, [1]), ...times(80, [0])]);
  const lumped = paired([times(20, 1), ...times(80, [0])]);
  expect(spread).toMatchObject({ difference: 0.2, direction: 'up' });
  expect(lumped).toMatchObject({ difference: 0.2, direction: 'unclear' });
  expect(paired(times(2, [1])).direction).toBe('unclear');
});

test('the drift between weeks is their spread beyond chance, and has a floor', () => {
  const weeks = (...hits) => hits.map((each) => ({ hits: each, of: 1000 }));
  expect(driftOf([weeks(200, 200), weeks(200)])).toBeCloseTo(0.04);
  expect(driftOf([weeks(800, 800), weeks(200, 200)])).toBeCloseTo(0.05);
  expect(driftOf([weeks(100, 200, 300), []])).toBeCloseTo(0.099, 3);
});
