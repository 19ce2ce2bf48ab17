import { beforeEach, expect, test } from 'vitest';
import { parseDate } from '../../src/shared/dates';
import { inZone } from '../support/zone';

/** A Wednesday. */
const now = Date.parse('2026-11-18T15:00:00+01:00');
const parse = (text) => parseDate(text, { flag: '--since', now });
const midnight = (day) => new Date(`${day}T00:00`).getTime();

beforeEach(() => inZone('Europe/Berlin'));

test.each([
  ...['2026-11-13', '2026/11/13', '2026.11.13', '20261113', '2026年11月13日', '２０２６-１１-１３', ' 2026-11-13 '],
  ...['13/11/2026', '11/13/2026', '13.11.2026', '13.11.26', '13. 11. 2026', '13-11-2026', '13.11.', '11/13'],
  ...['13 Nov 2026', 'November 13, 2026', 'nov 13', '13th of November', '13-Nov-2026', 'Fri, 13 Nov 2026'],
  ...['friday', 'Last Friday', '5d', '5 days', '5 days ago', 'last 5 days'],
])('"%s" is the whole of 13 November', async (text) => {
  expect(await parse(text)).toMatchObject({ since: midnight('2026-11-13'), until: midnight('2026-11-14') });
});

test.each([
  ['today', '2026-11-18', '2026-11-19'],
  ['yesterday', '2026-11-17', '2026-11-18'],
  ['2w', '2026-11-04', '2026-11-05'],
  ['2 months', '2026-09-18', '2026-09-19'],
  ['thursday', '2026-11-12', '2026-11-13'],
  ['24 Dec', '2025-12-24', '2025-12-25'],
  ['03/03/2026', '2026-03-03', '2026-03-04'],
  ['2026-W45', '2026-11-02', '2026-11-09'],
  ['w45', '2026-11-02', '2026-11-09'],
  ['W50', '2025-12-08', '2025-12-15'],
  ['this', '2026-11-16', '2026-11-23'],
  ['last week', '2026-11-09', '2026-11-16'],
  ['2026-10', '2026-10-01', '2026-11-01'],
  ['October 2026', '2026-10-01', '2026-11-01'],
  ['last month', '2026-10-01', '2026-11-01'],
])('"%s" runs from %s up to %s', async (text, since, until) => {
  expect(await parse(text)).toMatchObject({ since: midnight(since), until: midnight(until) });
});

test.each([
  ['2026-11-13T09:30:00Z', '2026-11-13T09:30:00Z'],
  ['2026-11-13T09:30:00.250Z', '2026-11-13T09:30:00.250Z'],
  ['2026-11-13T09:30:00-05:00', '2026-11-13T14:30:00Z'],
  ['2026-11-13 09:30', '2026-11-13T08:30:00Z'],
  ['13.11.2026 09:30', '2026-11-13T08:30:00Z'],
  ['11/13/2026 9:30 PM', '2026-11-13T20:30:00Z'],
  ['3h', '2026-11-18T11:00:00Z'],
])('"%s" is the moment %s', async (text, moment) => {
  expect((await parse(text)).since).toBe(Date.parse(moment));
});

test.each(['01/02/2026', '1.2.2026', '01-02-26', '1/2', '01/02/2026 10:00'])(
  '"%s" is refused with both of its readings',
  async (text) => {
    await expect(parse(text)).rejects.toThrow(`--since "${text}" is ambiguous: it could be 2026-01-02 or 2026-02-01`);
  },
);

test.each([
  '',
  'soon',
  'mon 01/02/2026',
  '2026-02-30',
  '2026-13-01',
  '31/02/2026',
  '2025-W53',
  '1 juin 2026',
  '13.11.2026 25:00',
])('"%s" is refused as no date', async (text) => {
  await expect(parse(text)).rejects.toThrow(`--since "${text}" is not a date`);
});
