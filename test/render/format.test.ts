import { expect, test } from 'vitest';
import * as format from '../../src/render/format';
import { inZone } from '../support/zone';

test('counts, rates and differences read as people write them', () => {
  expect([0, 999, 1234567].map(format.formatCount)).toEqual(['0', '999', '1,234,567']);
  expect([1, 2].map((count) => format.plural(count, 'stop'))).toEqual(['1 stop', '2 stops']);
  expect([format.formatPercent(0.4417), format.formatPercent(null)]).toEqual(['44.2%', '–']);
  expect(format.formatInterval([0.381, 0.506])).toBe('38–51%');
  expect([0.042, -0.1, -0.0001].map(format.formatPoints)).toEqual(['+4.2', '-10.0', '0.0']);
});

test.each([
  [40, '40 ms'],
  [999.7, '1 s'],
  [2540, '2.5 s'],
  [720_000, '12 min'],
  [3_599_000, '1 h'],
  [12_000_000, '3 h 20 min'],
])('%d ms is %s', (milliseconds, text) => {
  expect(format.formatDuration(milliseconds)).toBe(text);
});

test('times and windows are local, and a window names its last day, not the one after', () => {
  inZone('Asia/Tokyo');
  const day = (text) => Date.parse(`${text}T00:00+09:00`);
  expect(format.formatTime(Date.parse('2026-11-01T20:05Z'))).toBe('2026-11-02 05:05');
  expect(format.formatWindow({ since: day('2026-11-02'), until: day('2026-11-09') })).toBe('2 Nov to 8 Nov 2026');
  expect(format.formatWindow({ since: day('2026-12-28'), until: day('2027-01-04') })).toBe('28 Dec 2026 to 3 Jan 2027');
});

test('a project goes by its last folder on any system', () => {
  const paths = ['/home/dev/shop/', 'C:\\code\\blog', '/acme/api', '/globex/api', '/'];
  expect(paths.map((path) => format.projectNames(paths).get(path))).toEqual([
    'shop',
    'blog',
    'acme/api',
    'globex/api',
    '/',
  ]);
});
