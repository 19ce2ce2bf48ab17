import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf, skim } from '../../src/transcript/skim';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { plainStops } from '../support/plain-reader';
import { randomSession, respell } from '../support/random-session';
import { Session } from '../support/session';

const SEEDED = { seed: 20270102, numRuns: Number(process.env.FUZZ_RUNS ?? 40) };
const withoutLocations = ({ locations: _, ...history }) => history;

test('the heads of lines as the client writes them are skimmed, so the tests below cover both ways of reading', () => {
  const { records } = new Session().stop('Hi').tool('Bash', {}).add({ type: 'progress' });
  const kinds = records.map((record) => skim(JSON.stringify(record))?.kind);
  expect(kinds).toEqual(['text', 'call', 'result', 'link']);
});

test('a skimmed head never contradicts the parsed record', () => {
  const property = fc.property(randomSession, ({ records }) => {
    for (const record of records) {
      const skimmed = skim(JSON.stringify(record));
      // Only the first block of a line can be seen. The reader corrects the rest where it matters.
      if (skimmed && !(record.message?.content.length > 1)) expect(skimmed).toEqual(outlineOf(record));
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test('the stops equal those of a plain parse of every line', async () => {
  const property = fc.asyncProperty(randomSession, async (session) => {
    const { stops } = await ingestInto(createUser().save(session));
    expect(stops.map(({ id, message }) => [id, message])).toEqual(plainStops(session.records));
  });
  await fc.assert(property, SEEDED);
});

test('key order, spacing, line ends and blank lines change nothing', async () => {
  const ranks = fc.infiniteStream(fc.noBias(fc.nat()));
  const spelling = [ranks, fc.constantFrom('', ' ', '\t '), fc.constantFrom('\n', '\r\n', '\n\n')];
  const property = fc.asyncProperty(randomSession, ...spelling, async (session, rank, space, lineEnd) => {
    const user = createUser();
    const lines = session.records.map((record) => respell(record, () => rank.next().value, space) + lineEnd);
    const respelled = await ingestInto(user.write('respelled.jsonl', `\ufeff${lines.join('')}`));
    expect(withoutLocations(respelled)).toEqual(withoutLocations(await ingestInto(user.save(session))));
  });
  await fc.assert(property, SEEDED);
});
