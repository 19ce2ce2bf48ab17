import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOf, numberedWeek, periodsIn, weekOf } from '../../src/shared/calendar';
import { inZone } from '../support/zone';

const at = Date.parse;
const HOUR = 3_600_000;

test.each([
  ['2026-11-02T00:00:00Z', '2026-W45'],
  ['2026-11-01T23:59:59Z', '2026-W44'],
  ['2027-01-03T12:00:00Z', '2026-W53'],
  ['2027-01-04T00:00:00Z', '2027-W01'],
  ['2025-12-29T00:00:00Z', '2026-W01'],
  ['2021-01-01T00:00:00Z', '2020-W53'],
])('%s lies in the ISO week %s', (time, label) => {
  inZone('UTC');
  expect(weekOf(at(time)).label).toBe(label);
});

test('one moment lies in different weeks in Tokyo and Los Angeles', () => {
  inZone('Asia/Tokyo');
  expect(weekOf(at('2026-11-01T20:00:00Z')).label).toBe('2026-W45');
  inZone('America/Los_Angeles');
  expect(weekOf(at('2026-11-01T20:00:00Z')).label).toBe('2026-W44');
});

test('the weeks in which the clocks change have 167 and 169 hours', () => {
  inZone('Europe/Berlin');
  const hours = ({ since, until }) => (until - since) / HOUR;
  expect(hours(weekOf(at('2026-03-29T12:00:00Z')))).toBe(167);
  expect(hours(weekOf(at('2026-10-25T12:00:00Z')))).toBe(169);
});

test('a day whose midnight is skipped starts at one in the morning', () => {
  inZone('America/Santiago');
  expect(dayOf(at('2026-09-06T15:00:00Z'))).toEqual({
    label: '2026-09-06',
    since: at('2026-09-06T01:00:00-03:00'),
    until: at('2026-09-07T00:00:00-03:00'),
  });
});

test('a week from Sunday takes the label of the ISO week that holds its other six days', () => {
  inZone('UTC');
  const week = { label: '2026-W45', since: at('2026-11-01'), until: at('2026-11-08') };
  expect(weekOf(at('2026-11-01T10:00:00Z'), 0)).toEqual(week);
});

test('only some years have a week 53', () => {
  inZone('UTC');
  expect(numberedWeek(2026, 53).since).toBe(at('2026-12-28'));
  expect(numberedWeek(2025, 53)).toBeNull();
  expect(numberedWeek(2026, 0)).toBeNull();
});

test('in any zone and from any weekday, weeks tile the time and each label names its own week', () => {
  const zones = ['UTC', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'America/Havana', 'Africa/Cairo'];
  const times = fc.integer({ min: at('2024-01-01'), max: at('2030-01-01') });
  const tiles = fc.property(fc.constantFrom(...zones), fc.nat(6), times, (zone, weekStart, since) => {
    inZone(zone);
    const weeks = periodsIn({ since, until: since + 60 * 24 * HOUR }, (time) => weekOf(time, weekStart));
    expect(weeks[0].since).toBeLessThanOrEqual(since);
    for (const [index, week] of weeks.entries()) {
      expect(new Date(week.since).getDay()).toBe(weekStart);
      expect(week.since).toBe(weeks[index - 1]?.until ?? week.since);
      expect(numberedWeek(...week.label.split('-W').map(Number), weekStart)).toEqual(week);
    }
  });
  fc.assert(tiles, { seed: 1, numRuns: 200 });
});
