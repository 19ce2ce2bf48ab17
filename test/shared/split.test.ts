import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadActivity } from '../../src/analysis/figures';
import { buildSplit } from '../../src/analysis/split';
import { ingest } from '../../src/ingest/ingest';
import { startOfDay } from '../../src/shared/calendar';
import { IN_MEMORY, openStore } from '../../src/store/database';
import { corpus, readSharedLines } from './material';

const store = openStore(IN_MEMORY);
const histories = {};

beforeAll(async () => {
  await ingest(store, [corpus()], {});
  const projects = join(corpus(), 'projects');
  histories['the whole corpus'] = [loadActivity(store, { sources: [corpus()] })];
  histories['each repository of the corpus'] = readdirSync(projects).map((name) =>
    loadActivity(store, { sources: [join(projects, name)] }),
  );
  histories['each repository of the other labels'] = labelledHistories('more-replies.jsonl');
}, 120_000);
afterAll(() => store.close());

function labelledHistories(file) {
  const stops = readSharedLines('labels', file)
    .map((row) => ({ ...row, time: Date.parse(row.timestamp), reply: { kind: row.kind } }))
    .sort((one, other) => one.time - other.time);
  const sources = [...new Set(stops.map(({ source }) => source))];
  return sources.map((name) => ({ stops: stops.filter(({ source }) => source === name), nudges: [] }));
}

/** A split at each day with a stop, with so many days on either side. Those with too little data are left out. */
function madeUpSplits(activities, days, change = (activity) => activity) {
  return activities
    .flatMap((activity) =>
      [...new Set(activity.stops.map(({ time }) => startOfDay(time)))].map((at) => {
        const window = { since: startOfDay(at, -days), until: startOfDay(at, days) };
        return buildSplit(store, { sources: [] }, { activity: change(activity, at), window, at, runs: [] });
      }),
    )
    .filter(({ conclusion }) => conclusion !== 'too-little-data');
}

const claimsIn = (splits) => splits.filter(({ conclusion }) => conclusion === 'changed').length;

const CASES = ['the whole corpus', 'each repository of the corpus', 'each repository of the other labels'].flatMap(
  (name) => [7, 28, 365].map((days) => [name, days]),
);

test.each(CASES)('in %s, with %d days a side, at most one made-up date in ten shows a change', (name, days) => {
  const splits = madeUpSplits(histories[name], days);
  console.log(`${name}, ${days} days: ${claimsIn(splits)} of ${splits.length}`);
  expect(splits.length).toBeGreaterThan(20);
  expect(claimsIn(splits)).toBeLessThanOrEqual(splits.length / 10);
});

test.each([
  [0.5, 0.1],
  [0.7, 0.3],
  [0.9, 0.6],
])('where a share of %d of the needless stops really goes, at least %d of the dates show it', (share, found) => {
  function withoutNeedless({ stops, nudges }, at) {
    let seen = 0;
    const goes = ({ time, reply }) =>
      time >= at && ['yes', 'keep-going'].includes(reply?.kind) && seen++ % 10 < share * 10;
    return { stops: stops.filter((stop) => !goes(stop)), nudges };
  }
  const splits = madeUpSplits(histories['the whole corpus'], 28, withoutNeedless).filter(
    ({ before, after }) => Math.min(before.answered, after.answered) >= 100,
  );
  const falls = splits.filter(({ changes }) => changes.needless.direction === 'down').length;
  console.log(`${share} of the needless stops gone: found at ${falls} of ${splits.length}`);
  expect(falls / splits.length).toBeGreaterThanOrEqual(found);
});
