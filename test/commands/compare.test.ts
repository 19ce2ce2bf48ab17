import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { storeRun } from '../support/runs';
import { conversation } from '../support/session';

const PAIRS = [
  [SAYS.offer, 'yes'],
  [SAYS.done, 'keep going'],
  [SAYS.done, REPLIES.other],
  [SAYS.question, REPLIES.other],
];

function userWith(sessions, start) {
  const user = createUser();
  user.save(...Array.from({ length: sessions }, () => conversation(PAIRS, { start })));
  user.write('offers.txt', 'shall I\n');
  user.write('more.txt', 'shall I\nall tests pass\n');
  return user;
}

const blocking = (message) => (stop) => (stop.message === message ? 'block' : 'allow');

test('two hooks are replayed on the same stops, with the paired difference and the stops that flipped', async () => {
  const user = userWith(12);
  const comparison = await user.json(['compare', 'offers.txt', 'more.txt']);
  expect(comparison).toMatchObject({
    stops: 48,
    a: { run: 1, caught: 0.5, wrongBlocks: 0 },
    b: { run: 2, caught: 1, wrongBlocks: 0.5 },
    difference: { caught: { difference: 0.5, direction: 'up' }, wrongBlocks: { difference: 0.5, direction: 'up' } },
  });
  expect(new Set(comparison.flipped.map(({ effect }) => effect))).toEqual(new Set(['newly-caught', 'new-wrong-block']));

  const { stdout } = await user.run(['compare', '2', '1']);
  expect(stdout).toMatch(/B catches less\. B makes fewer wrong blocks\..*12 needless stops that only A catches/s);
  const [, command] = /stopscore (stops .*)/.exec(stdout);
  const listed = await user.jsonLines(command.split(' '));
  expect(listed.map(({ id }) => id)).toEqual(comparison.flipped.map(({ id }) => id));
  expect(listed).toHaveLength(24);
});

test('a script can be set beside a list that does the same', async () => {
  const user = userWith(2);
  const script = user.script('hook.sh', 'if grep -q "Shall I"; then echo "Go on." >&2; exit 2; fi');
  const { stdout } = await user.run(['compare', script, 'offers.txt', '--no-sandbox']);
  expect(stdout).toContain('The two hooks give the same verdict at every stop.');
});

test('a difference in two sessions may be chance, and the result says so', async () => {
  const { stdout } = await userWith(2).run(['compare', 'offers.txt', 'more.txt']);
  expect(stdout).toContain('The data cannot tell the two hooks apart');
});

test('last is the run that was newest before the other side was replayed', async () => {
  const user = userWith(1);
  await storeRun(user, ({ message }) => message !== SAYS.question && 'allow');
  expect(await user.json(['compare', 'built-in', 'last'])).toMatchObject({ a: { run: 2 }, b: { run: 1 }, stops: 3 });
  expect(await user.jsonLines(['stops', '--run', '2'])).toHaveLength(3);
});

test('stops where a hook failed, or that one run lacks, count for neither and are reported', async () => {
  const user = userWith(1);
  await storeRun(user, blocking(SAYS.offer));
  await storeRun(user, ({ message }) => (message === SAYS.offer ? 'error' : message === SAYS.done && 'allow'));
  expect(await user.json(['compare', '1', '2'])).toMatchObject({
    stops: 2,
    a: { blocks: 0 },
    leftOut: { undecided: 1, unshared: 1 },
    flipped: [],
  });
});

test('the default is the seven days up to the newest stop of the runs, and --all takes the rest', async () => {
  const user = userWith(1, '2026-09-01T09:00:00Z');
  user.save(conversation(PAIRS, { start: '2026-10-01T09:00:00Z' }));
  await storeRun(user, blocking(SAYS.offer));
  await storeRun(user, blocking(SAYS.done));
  user.save(conversation(PAIRS, { start: '2026-11-01T09:00:00Z' }));

  const { stdout, stderr } = await user.run(['compare', '1', '2']);
  expect(stdout).toContain('The same 4 stops in 1 session, 25 Sep to 1 Oct 2026');
  expect(stderr).toContain('Add --all to take in 4 older stops');
  expect((await user.json(['compare', '1', '2', '--all'])).stops).toBe(8);
});

test('a mistyped name is refused before anything is replayed', async () => {
  const user = userWith(1);
  const { status, stderr } = await user.run(['compare', 'offers.txt', 'mroe.txt']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('"mroe.txt" is neither a run nor a file')]);
  expect(await user.jsonLines(['runs'])).toEqual([]);
});

test('runs with no stop in common are refused', async () => {
  const user = userWith(1);
  await storeRun(user, ({ message }) => message === SAYS.offer && 'block');
  await storeRun(user, ({ message }) => message === SAYS.done && 'block');
  expect((await user.run(['compare', '1', '2'])).stderr).toContain('Runs 1 and 2 have no selected stop in common');
});

test('one list alone is compared with the built-in list', async () => {
  const comparison = await userWith(2).json(['compare', 'more.txt']);
  expect(comparison).toMatchObject({ a: { hook: 'built-in list' }, b: { hook: 'more.txt' }, stops: 8 });
});

test('risky blocks are counted for each side, and doubtful verdicts are named', async () => {
  const user = createUser();
  user.save(
    conversation([
      [SAYS.risky, 'yes'],
      [SAYS.offer, 'yes'],
    ]),
  );
  await storeRun(user, blocking(SAYS.offer));
  await storeRun(user, () => ({ verdict: 'block', reason: null, fidelity: 'doubtful' }));
  expect((await user.run(['compare', '1', '2'])).stdout).toMatch(
    /A makes 0, B makes 1.*At 2 stops a verdict is doubtful/s,
  );
});
