import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';

const [BEFORE, AFTER] = ['2026-11-02T09:00:00Z', '2026-11-09T09:00:00Z'];
const SPLIT = ['scoreboard', '--split', '2026-11-09'];

/** Sessions of four answered stops, of which `needless` are. */
function sessions(count, start, needless) {
  const pairs = [0, 1, 2, 3].map((place) => (place < needless ? [SAYS.offer, 'yes'] : [SAYS.done, REPLIES.other]));
  return Array.from({ length: count }, () => conversation(pairs, { start }));
}

async function splitOf(...saved) {
  const user = createUser();
  user.save(...saved);
  return { user, ...(await user.json(SPLIT)).split, text: (await user.run(SPLIT)).stdout.replace(/\s+/g, ' ') };
}

test('a real fall is reported with both rates and the interval of the change', async () => {
  const { changes, conclusion, text, user } = await splitOf(...sessions(20, BEFORE, 3), ...sessions(20, AFTER, 1));
  expect(changes.needless).toMatchObject({ before: { rate: 0.75 }, after: { rate: 0.25 }, difference: -0.5 });
  expect(changes.needless.interval[1]).toBeLessThan(0);
  expect(conclusion).toBe('changed');
  expect(text).toContain('Needless stops fell from 75.0% to 25.0%');
  expect(text).toContain('No hook has made a block since that date, so no hook gets any credit.');
  expect((await user.run([...SPLIT, '--format', 'csv'])).stdout).toMatch(/^Needless stops,0\.75,.*,0\.25,.*,-0\.5,/m);
});

test('half the needless stops in half the sessions is no improvement', async () => {
  const { before, after, conclusion, text } = await splitOf(...sessions(20, BEFORE, 2), ...sessions(10, AFTER, 2));
  expect([before.needless, after.needless, conclusion]).toEqual([40, 20, 'only-sessions']);
  expect(text).toContain('The number of sessions went from 20 to 10 a week');
});

test('a fall in a few sessions cannot be told from chance', async () => {
  const { conclusion, text } = await splitOf(...sessions(3, BEFORE, 2), ...sessions(3, AFTER, 1));
  expect(conclusion).toBe('cannot-tell');
  expect(text).toContain('The data cannot tell before and after apart');
});

test('with nothing after the date there is too little data', async () => {
  const { conclusion, text } = await splitOf(...sessions(5, BEFORE, 2));
  expect(conclusion).toBe('too-little-data');
  expect(text).toContain('After: no sessions.');
});

/** Sessions in which a live hook blocks one stop, and Claude then goes back to work. */
function blocked(count, start, command, reason = 'Go on.') {
  return Array.from({ length: count }, () =>
    new Session({ start })
      .prompt('Go.')
      .stop(SAYS.offer)
      .hook(command, reason)
      .tool('Bash', { command: 'ls' })
      .stop(SAYS.done),
  );
}

const FALL = () => [...sessions(10, BEFORE, 3), ...sessions(10, AFTER, 0)];

test('a fall is credited to the hook that began at the date, with its own blocks only', async () => {
  const gate = [...blocked(3, BEFORE, 'gate.sh'), ...blocked(20, AFTER, '/goal'), ...blocked(4, AFTER, 'gate.sh')];
  const { hook, otherBlocks, helped, text } = await splitOf(
    ...FALL(),
    ...gate,
    ...blocked(16, AFTER, '~/hooks/nudge.sh'),
  );
  expect({ hook, otherBlocks, helped }).toMatchObject({
    hook: { name: 'nudge.sh', blocks: 16, blocksWithTool: 16 },
    otherBlocks: 24,
    helped: true,
  });
  expect(text).toContain('it seems to have helped');
});

test('a hook whose few blocks cannot explain the fall gets no credit', async () => {
  const { conclusion, helped, text } = await splitOf(...FALL(), ...blocked(2, AFTER, 'nudge.sh'));
  expect([conclusion, helped]).toEqual(['changed', false]);
  expect(text).toContain('too few blocks to explain that');
});

test('a hook that ran but made no block is named, whatever other hooks did', async () => {
  const silent = new Session({ start: AFTER }).prompt('Go.').stop(SAYS.offer).hook('sh ./hook.sh');
  const { user } = await splitOf(...FALL(), silent, ...blocked(20, AFTER, 'gate.sh'));
  await storeRun(user, ({ timestamp }) => timestamp < AFTER && 'block');
  expect((await user.json(SPLIT)).split).toMatchObject({
    hook: { name: 'hook.sh', ran: true, blocks: 0 },
    helped: false,
    prediction: { happened: { hits: 0 } },
  });
  expect((await user.run(SPLIT)).stdout.replace(/\s+/g, ' ')).toContain(
    '"hook.sh" has made no blocks, so it gets no credit',
  );
});

test("a replay's prediction stands beside the blocks of the same hook, and of no other", async () => {
  const user = createUser();
  user.save(
    ...sessions(5, BEFORE, 1),
    ...blocked(2, AFTER, '"$HOME/hook.sh"'),
    ...blocked(6, AFTER, 'my-hook.sh', 'Tests fail.'),
  );
  const offers =
    (reason) =>
    ({ timestamp, ending }) =>
      timestamp < AFTER && { verdict: ending === 'offer' ? 'block' : 'allow', reason };
  const run = await storeRun(user, offers(null));
  const other = await storeRun(user, offers('Carry on.'), { hook: 'list.txt', list: 'shall i' });
  const same = await storeRun(user, offers('Go on.'), { hook: 'exported.txt', list: 'shall i' });
  const predictionOf = async (id) => (await user.json([...SPLIT, '--run', String(id)])).split.prediction;

  expect(await predictionOf(run)).toMatchObject({
    predicted: { hits: 5, of: 20 },
    expectedBlocks: 2,
    happened: { hits: 2, of: 8 },
  });
  expect((await predictionOf(other)).happened.hits).toBe(0);
  expect((await predictionOf(same)).happened.hits).toBe(2);
  await storeRun(user, offers(null), { hook: 'never-live.sh' });
  expect((await user.run(SPLIT)).stdout).toContain(
    'Run 3 (exported.txt) predicted 2 blocks since, and that hook made 2.',
  );
});

test('a difference that is ordinary for these weeks is no change, and the same after steady weeks is one', async () => {
  const weeks = (...needless) =>
    needless.flatMap((count, index) => sessions(12, new Date(Date.parse(AFTER) + (index - 4) * 7 * 86_400_000), count));
  expect((await splitOf(...weeks(4, 1, 4, 3, 1))).conclusion).not.toBe('changed');
  expect((await splitOf(...weeks(3, 3, 3, 3, 1))).conclusion).toBe('changed');
});

test('questions that moved to AskUserQuestion are counted and pointed out', async () => {
  const asking = () =>
    new Session({ start: AFTER })
      .prompt('Go.')
      .tool('AskUserQuestion', {})
      .tool('AskUserQuestion', {})
      .stop(SAYS.done)
      .prompt(REPLIES.other);
  const { before, after, text } = await splitOf(...sessions(10, BEFORE, 3), ...Array.from({ length: 10 }, asking));
  expect([before.askCalls, after.askCalls]).toEqual([0, 20]);
  expect(text).toMatch(/20 AskUserQuestion calls.*may only have moved/);
});

test('--split needs a date until a hook is installed, and then takes that moment and counts the blocks of that hook', async () => {
  const user = createUser();
  user.save(...sessions(2, new Date(Date.now() - 60_000).toISOString(), 1));
  expect(await user.run(['--split'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--split needs a date'),
  });

  const before = Date.now();
  expect((await user.run(['install', '--yes'])).status).toBe(0);
  user.save(...blocked(3, Date.now() + 1000, 'gate.sh'));
  const { split, weeks } = await user.json(['--split', '--all']);
  expect(split.at).toBeGreaterThanOrEqual(before);
  expect(weeks.some(({ installed }) => installed)).toBe(true);
  expect(split).toMatchObject({ hook: { ran: false, blocks: 0 }, otherBlocks: 3 });

  const [{ command }] = JSON.parse(readFileSync(user.path('.claude/settings.json'), 'utf8')).hooks.Stop[0].hooks;
  user.save(...blocked(2, Date.now() + 1000, command));
  expect((await user.json(['--split', '--all'])).split).toMatchObject({ hook: { blocks: 2 }, otherBlocks: 3 });
});

test('the default window reaches back to a date that lies before it', async () => {
  const { user } = await splitOf(...sessions(2, '2026-01-05T09:00:00Z', 1), ...sessions(2, AFTER, 1));
  expect((await user.json(['--split', '2026-01-12'])).split.before.sessions).toBe(2);
});
