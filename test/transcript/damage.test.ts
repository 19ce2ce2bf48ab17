import { closeSync, openSync, writeSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { randomSession } from '../support/random-session';
import { conversation, Session } from '../support/session';

const lines = conversation([
  ['One?', 'yes'],
  ['Two?', 'no'],
]).records.map((record) => JSON.stringify(record));
const [first, one, yes, two, no] = lines;
const work = new Session().tool('Read', {}).add({ type: 'progress' });
const [call, result, progress] = work.records.map((record) => JSON.stringify(record));

async function read(content) {
  const { stops, damage } = await ingestInto(createUser().write('session.jsonl', content));
  return {
    pairs: stops.map(({ message, reply }) => `${message} ${reply?.text}`),
    lines: damage.map(({ line }) => line),
  };
}

test.each([
  ['two records on a line', [first, one + yes, two, no], [2]],
  ['a run of NUL', [first, one, `${'\0'.repeat(500)}${yes}`, two, no], [3]],
  ['a cut result joined to a stop', [first, result.slice(0, 200) + one, yes, two, no], [2]],
  ['a cut stamp joined to a reply', [first, one, `{"type":"last-prompt","lastPrompt":${yes}`, two, no], [3]],
  ['a cut progress record joined to a stop', [first, call, progress.slice(0, 120) + one, yes, two, no], [3]],
  ['a reply joined to the next stop', [first, one, yes + two, no], [3]],
  ['a cut line', [first, result.slice(0, 200), one, yes, two, no], [2]],
  ['a line that is no object', [first, one, '[1]', yes, 'hello', two, no], [3, 5]],
])('%s is reported, and every whole record is read', async (_, content, damaged) => {
  expect(await read(`${content.join('\n')}\n`)).toEqual({ pairs: ['One? yes', 'Two? no'], lines: damaged });
});

test('a stop that does not parse is reported, and the rest is read', async () => {
  const content = [first, one.replace('"usage":', '"usage"'), yes, two, no];
  expect(await read(`${content.join('\n')}\n`)).toEqual({ pairs: ['Two? no'], lines: [2] });
});

test.each([[{ 0: '{', 1: '"', content: [] }], ['{"role":"assistant"}'], [null], [{ role: 'assistant', content: 7 }]])(
  'the garbled message %j is reported, and is no stop',
  async (message) => {
    const session = new Session().prompt('Fix it.').tool('Read', {}).add({ type: 'assistant', message });
    const content = session.prompt('continue').stop('Done.').text();
    expect(await read(content)).toEqual({ pairs: ['Done. undefined'], lines: [4] });
  },
);

test('damage in the first turn does not hide that a file opens with a reply to another', async () => {
  const user = createUser();
  user.write('p/earlier.jsonl', `${first}\n${one}\n`);
  user.write('p/later.jsonl', `${yes}\n${progress}${progress}\n`);
  expect((await ingestInto(user.path('p'))).stops).toMatchObject([{ reply: { text: 'yes' } }]);
});

test('a last line is read without its newline, and is no damage while it is half written', async () => {
  expect(await read(lines.join('\n'))).toEqual({ pairs: ['One? yes', 'Two? no'], lines: [] });
  expect(await read(lines.join('\n').slice(0, -9))).toEqual({ pairs: ['One? yes', 'Two? undefined'], lines: [] });
});

test('lines past the limits are refused one by one, in a small heap', async () => {
  const user = createUser();
  const file = openSync(user.path('session.jsonl'), 'w');
  writeSync(
    file,
    `${first}\n{"nested":${'['.repeat(5e6)}${']'.repeat(5e6)}}\n{"wide":[${'{},'.repeat(9e6)}0]}\n{"long":"`,
  );
  // A hole in the file reads as NUL and takes no space. The whole is more than one string can hold.
  writeSync(file, `"}\n${[one, yes].join('\n')}\n`, 600e6);
  closeSync(file);

  const env = { NODE_OPTIONS: '--max-old-space-size=96' };
  const summary = await user.json(['ingest', '--from', 'session.jsonl'], { env });
  expect(summary).toMatchObject({ stops: 1, prompts: 2 });
  expect(summary.damage.map(({ line, cause }) => `${line}: ${cause}`)).toEqual([
    '2: holds or nests more than a million arrays and objects',
    '3: holds or nests more than a million arrays and objects',
    '4: longer than 64 MiB',
  ]);
});

/** `FUZZ_RUNS=50000 npx vitest run damage` makes a longer search of it, with a new seed. */
const FUZZ = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : { seed: 7, numRuns: 60 };

test('no corruption of one line fails the ingest or loses the stops far from it', { timeout: 0 }, async () => {
  const user = createUser();
  const junk = fc.oneof(
    fc.constantFrom('', '\0', '"', '\\', '}', '{"', '\n', '\r', 'null', '}{"'),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.asyncProperty(
    randomSession,
    fc.nat(),
    fc.nat(400),
    junk,
    async (session, place, length, junk) => {
      const whole = session.text();
      const at = place % whole.length;
      const broken = `${whole.slice(0, at)}${junk}${whole.slice(at + length)}\n${lines.join('\n')}\n`;
      const { stops } = await ingestInto(user.write('session.jsonl', broken), ':memory:');
      expect(stops.filter(({ message }) => message === 'Two?')).toMatchObject([{ reply: { text: 'no' } }]);
    },
  );
  await fc.assert(property, FUZZ);
});
