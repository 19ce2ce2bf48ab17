import { afterAll, beforeAll, expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';

const talk = conversation(
  [
    [SAYS.offer, 'yes'],
    [SAYS.done, 'keep going'],
    [SAYS.offer, 'no'],
    [SAYS.done, REPLIES.other],
  ],
  { id: 'talk' },
);
const live = new Session({ start: '2026-11-03T09:00:00Z', version: '2.1.100' });
live.prompt('Go.').stop(SAYS.offer).hook('live.sh', 'Go on.').stop(SAYS.done);
const script = conversation([[SAYS.done]], { start: '2026-11-04T09:00:00Z', entrypoint: 'sdk-cli' });
const ids = [talk, live, script].flatMap(({ stopIds }) => stopIds);

const user = createUser({ lasting: true });
afterAll(user.remove);
beforeAll(async () => {
  user.save(talk, live, script);
  await storeRun(user, () => 'allow', { hook: 'list.txt', list: 'shall I\n' });
  const outcomes = [
    { verdict: 'block', reason: 'Carry on.', fidelity: 'exact' },
    { verdict: 'allow', reason: null, minimalTranscript: true },
    {
      verdict: 'block',
      reason: 'Carry on.',
      fidelity: 'doubtful',
      doubt: 'a shell command wrote a.ts',
    },
    { verdict: 'error', reason: 'timed out' },
  ];
  await storeRun(user, ({ id }) => outcomes[ids.indexOf(id)]);
});

test('each line of --json describes one stop, oldest first, with a verdict only for --run', async () => {
  const stops = await user.jsonLines(['stops']);
  expect(stops.map(({ id }) => id)).toEqual(ids);
  expect(stops[0]).toMatchObject({
    sessionId: 'talk',
    timestamp: '2026-11-02T09:00:01.000Z',
    project: '/home/dev/shop',
    message: SAYS.offer,
    ending: 'offer',
    stopHookActive: false,
    reply: { text: 'yes', kind: 'yes' },
  });
  expect(stops[5]).toMatchObject({ stopHookActive: true, reply: null });
  expect(stops[0]).not.toHaveProperty('verdict');
  expect(await user.json(['stops', '--run', 'last'])).toMatchObject({ verdict: 'block', reason: 'Carry on.' });
});

test.each([
  ['--reply needless', [0, 1]],
  ['--reply NO,other', [2, 3]],
  ['--reply any --ending done', [1, 3]],
  ['--reply none --no-sent-back', [5, 6]],
  ['--sent-back', [4]],
  ['--headless', [6]],
  ['--no-headless --ending done', [1, 3, 5]],
  ['--session ta --contains SEARCH', [3]],
  ['--release 2.1.100', [4, 5]],
  ['--limit 2', [5, 6]],
  ['--run last', [0, 1, 2, 3]],
  ['--run 2 --verdict block --reply no', [2]],
  ['--run 1 --verdict block', []],
  ['--verdict error', [3]],
  ['--fidelity doubtful', [2]],
  ['--minimal-transcript', [1]],
  ['--run 1 --pattern shall', [0, 2, 4]],
  ['--run 2 --differs-from 1', [0, 2]],
  ['--differs-from 1 --limit 1', [2]],
])('"%s" lists the stops %j', async (flags, places) => {
  const stops = await user.jsonLines(['stops', ...flags.split(' ')]);
  expect(stops.map(({ id }) => ids.indexOf(id))).toEqual(places);
});

test('the list shows the ending, the reply and the verdict, and how to go on', async () => {
  const { stdout } = await user.run(['stops', '--verdict', 'block', '--reply', 'no']);
  const id = ids[2].slice(0, 8);
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    `${id}  2026-11-02 09:00 · offer · doubtful verdict: block · shop`,
    `          ${SAYS.offer}`,
    '          ↳ no: no',
    '          ↳ hook: Carry on.',
    '          ↳ doubt: a shell command wrote a.ts',
  ]);
  expect(stdout).toContain(`stopscore show ${id}`);
});

test('a table shows the newest 50 and says so, while JSON and CSV have every row', async () => {
  const busy = createUser();
  busy.save(conversation(Array.from({ length: 60 }, (_, step) => [`Step ${step} is done.`, 'thanks'])));
  const { stdout } = await busy.run(['stops']);
  expect(stdout).toMatch(/^\S+ .*\n +Step 10 is.*The newest 50 of 60 stops\. Add --limit 60/s);
  expect(stdout).not.toContain('Step 9 ');
  expect(await busy.jsonLines(['stops'])).toHaveLength(60);
  expect((await busy.run(['stops', '--format', 'csv'])).stdout.trim().split('\n')).toHaveLength(61);
});

test('formulas, markup and escape sequences in a transcript stay text', async () => {
  const wary = createUser();
  wary.save(conversation([['=1+1 | <b>\x1b[2J', '@sum']]));
  const printed = async (format) => (await wary.run(['stops', '--format', format])).stdout;
  expect(await printed('csv')).toMatch(/,'=1\+1 \| <b>,\w+,'@sum,false\n$/);
  expect(await printed('markdown')).toContain('| =1+1 \\| &lt;b&gt; |');
  expect(await printed('table')).toContain('=1+1 | <b>\n');
});

test('an unknown run or kind is named', async () => {
  expect(await user.run(['stops', '--run', '9'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no run "9"'),
  });
  expect(await user.run(['stops', '--reply', 'maybe'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('maybe'),
  });
});

test('a list that is loaded in several parts has every stop once, in order, and one CSV header', async () => {
  const many = createUser();
  const session = conversation(Array.from({ length: 1100 }, () => [SAYS.offer, 'yes']));
  many.save(session);
  expect((await many.jsonLines(['stops', '--release', '2.1.358'])).map(({ id }) => id)).toEqual(session.stopIds);
  const lines = (await many.run(['stops', '--format', 'csv'])).stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.split(',')[0])).toEqual(['id', ...session.stopIds]);
});
