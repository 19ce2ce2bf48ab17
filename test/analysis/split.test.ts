import { expect, test } from 'vitest';
import { openStore } from '../../src/store/database';
import { recordInstall } from '../../src/store/installs';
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
  expect((await user.run([...SPLIT, '--format', 'csv'])).stdout).toMatch(/^Needless stops,0\.75,.*,0\.25,.*,-0\.5,/m);
});

test('half the needless stops in half the sessions is no improvement', async () => {
  const { before, after, conclusion, text } = await splitOf(...sessions(20, BEFORE, 2), ...sessions(10, AFTER, 2));
  expect([before.needless, after.needless, conclusion]).toEqual([40, 20, 'only-sessions']);
  expect(text).toContain('Only the number of sessions changed clearly, from 20 to 10 a week');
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

test('the blocks that a replay predicted stand beside those that then happened', async () => {
  const live = () =>
    new Session({ start: AFTER }).prompt('Go.').stop(SAYS.offer).hook('hook.sh', 'Go on.').stop(SAYS.done);
  const user = createUser();
  user.save(
    ...sessions(5, BEFORE, 1),
    live(),
    live(),
    ...sessions(1, AFTER, 0),
    conversation([[SAYS.done, 'thanks'], [SAYS.done]], { start: AFTER }),
  );
  const run = await storeRun(
    user,
    ({ timestamp, ending }) => timestamp < AFTER && (ending === 'offer' ? 'block' : 'allow'),
  );
  await storeRun(user, ({ timestamp }) => timestamp > AFTER && 'allow');

  const { prediction } = (await user.json(SPLIT)).split;
  expect(prediction).toMatchObject({
    run,
    predicted: { hits: 5, of: 20 },
    expectedBlocks: 2,
    happened: { hits: 2, of: 8 },
  });
  expect((await user.run(SPLIT)).stdout).toMatch(/Predicted +2 +25\.0%.*\nHappened +2 +25\.0%/);
});

test('--split needs a date until a hook is installed, and then takes that moment and marks its week', async () => {
  const user = createUser();
  user.save(...sessions(2, new Date(Date.now() - 60_000).toISOString(), 1));
  expect(await user.run(['--split'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--split needs a date'),
  });

  const store = openStore(user.env.STOPSCORE_DB);
  const at = recordInstall(store, user.path('.claude/settings.json'), [user.path('.claude')]);
  store.close();
  const { split, weeks } = await user.json(['--split', '--until', 'today']);
  expect([split.at, weeks.at(-1).installed]).toEqual([at, true]);
});

test('the default window reaches back to a date that lies before it', async () => {
  const { before } = await splitOf(...sessions(2, BEFORE, 1), ...sessions(2, '2027-06-01T09:00:00Z', 1));
  expect(before.sessions).toBe(2);
});
