import { appendFileSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createUser, needs } from '../support/cli';
import { ingestInto } from '../support/history';
import { randomSession } from '../support/random-session';
import { conversation, Session } from '../support/session';

const SEEDED = { seed: 20270102, numRuns: Number(process.env.FUZZ_RUNS ?? 50) };

test('ingest in any steps, cut at any byte, in any order of files, equals one cold ingest', {
  timeout: 0,
}, async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.noBias(fc.nat(6000))), { maxLength: 14 });
  const property = fc.asyncProperty(randomSession, randomSession, steps, async (session, other, cuts) => {
    const user = createUser({ lasting: true });
    const fork = new Session({ start: '2026-11-05T09:00:00Z' }).rewind(session.parent).prompt('yes').stop('Forked.');
    fork.records.unshift(...session.records.map((record) => ({ ...record, sessionId: fork.id })));
    const rest = [session, other, fork].map((each) => Buffer.from(each.text()));

    user.write('p/empty.jsonl', '');
    for (const [file, length] of [...cuts, [2, Infinity], [0, Infinity], [1, Infinity]]) {
      appendFileSync(user.path(`p/${file}.jsonl`), rest[file].subarray(0, length));
      rest[file] = rest[file].subarray(length);
      await ingestInto(user.path('p'), user.path('stepwise.db'), { classifySince: length % 2 ? undefined : 0 });
    }
    const stepwise = await ingestInto(user.path('p'), user.path('stepwise.db'));
    expect(stepwise).toEqual(await ingestInto(user.path('p'), ':memory:'));
    user.remove();
  });
  await fc.assert(property, SEEDED);
});

const hasCores = needs('a second core', availableParallelism() > 1);

test.runIf(hasCores)('long files, each with a rewind to its very start, are read on several threads', async () => {
  const user = createUser();
  const sessions = [1, 2, 3].map(() => {
    const session = new Session().prompt('Start.');
    for (let turn = 0; turn < 40; turn++) {
      session
        .tool('Read', {}, {}, { content: 'x'.repeat(300_000) })
        .stop(`Part ${turn}?`)
        .prompt(`reply ${turn}`);
    }
    return session.rewind(session.stopIds[0]).prompt('keep going');
  });
  user.save(...sessions);

  expect((await user.json(['ingest'])).threads).toBeGreaterThan(1);
  const stops = await user.jsonLines(['stops']);
  const expected = Array.from({ length: 40 }, (_, turn) => (turn === 0 ? 'keep going' : `reply ${turn}`));
  for (const { id } of sessions) {
    expect(stops.filter(({ sessionId }) => sessionId === id).map(({ reply }) => reply.text)).toEqual(expected);
  }
});

test.runIf(hasCores)(
  'thousands of small files are all stored and classified when several threads read them',
  async () => {
    const user = createUser();
    const sessions = Array.from({ length: 2500 }, (_, index) =>
      new Session()
        .prompt('Start.')
        .tool('Read', {}, {}, { content: 'x'.repeat(10_000) })
        .stop('Shall I add the tests?')
        .prompt(index % 5 === 0 ? 'yes' : 'no'),
    );
    user.save(...sessions);

    expect((await user.json(['scoreboard', '--all'])).total).toMatchObject({
      stops: 2500,
      answered: 2500,
      needless: 500,
    });
    const again = await user.json(['ingest', '--db', user.path('again.db')]);
    expect(again).toMatchObject({ stops: 2500, files: { read: 2500 } });
    expect(again.threads).toBeGreaterThan(1);
  },
);

test('a later run reads only what is new', async () => {
  const user = createUser();
  const session = conversation(Array.from({ length: 500 }, () => ['Shall I?', 'yes']));
  user.save(session);
  const cold = await user.json(['ingest']);
  expect(cold.threads).toBe(1);
  expect(await user.json(['ingest'])).toMatchObject({ stops: 500, bytesRead: 0, files: { read: 0 } });

  user.save(session.stop('Done.'));
  const appended = await user.json(['ingest']);
  expect(appended.stops).toBe(501);
  expect(appended.bytesRead).toBeLessThan(cold.bytesRead / 100);
});

test.each([
  ['the older session was read before', [['old'], ['new']]],
  ['the older session comes later', [['new'], ['old']]],
  ['both are read at once', [['old', 'new']]],
])('a prompt that opens a file answers the stop of another session when %s', async (_, steps) => {
  const user = createUser();
  const old = conversation([['Shall I add the tests?']]).add({ type: 'system', subtype: 'turn_duration' });
  const sessions = { old, new: new Session({ start: '2026-11-03T09:00:00Z' }).rewind(old.parent).prompt('do it') };
  for (const names of steps) {
    user.save(...names.map((name) => sessions[name]));
    await user.json(['scoreboard', '--all']);
  }
  expect(await user.jsonLines(['stops'])).toMatchObject([{ reply: { text: 'do it', kind: 'yes' } }]);
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['emptied', (path) => truncateSync(path, 0)],
  ['cut inside its last stop', (path, _, session) => truncateSync(path, session.text().lastIndexOf('Two?'))],
  ['moved', (path) => renameSync(path, `${path}.moved.jsonl`)],
  ['rewritten', (_, user, { id }) => user.save(conversation(Array(9).fill(['Other.']), { id, start: '2026-12-01' }))],
  ['deleted with its whole folder', (_, user) => rmSync(user.path('.claude'), { recursive: true })],
])('a transcript that is %s loses no stop, label or run', async (_, change) => {
  const user = createUser();
  const session = conversation([
    ['Shall I do one?', 'yes'],
    ['Two?', 'hmm'],
  ]);
  const path = user.save(session);
  await user.json(['replay', '--all']);
  expect(await user.run(['label', session.stopIds[1], 'no'])).toMatchObject({ status: 0 });
  const before = await user.jsonLines(['stops', '--run', 'last']);
  expect(before.map(({ reply }) => reply.kind)).toEqual(['yes', 'no']);

  change(path, user, session);
  expect(await user.jsonLines(['stops', '--run', 'last'])).toEqual(before);
});

test('a prompt that opens a file answers a stop whose transcript is gone', async () => {
  const user = createUser();
  const old = conversation([['Shall I add the tests?']]);
  const path = user.save(old);
  await user.json(['ingest']);
  rmSync(path);
  user.save(new Session({ start: '2026-11-03T09:00:00Z' }).rewind(old.parent).prompt('do it'));
  expect(await user.jsonLines(['stops'])).toMatchObject([{ reply: { text: 'do it' } }]);
});
