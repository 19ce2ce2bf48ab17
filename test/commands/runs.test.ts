import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/database';
import { saveOutcomes } from '../../src/store/runs';
import { createUser } from '../support/cli';
import { storeRun } from '../support/runs';
import { conversation } from '../support/session';

async function userWithRuns(count, reasonOf = (_run, _stop) => 'Keep going.') {
  const user = createUser();
  user.save(conversation(Array(20).fill(['Shall I?', 'yes'])));
  for (let run = 1; run <= count; run++)
    await storeRun(user, (stop) => ({ verdict: 'block', reason: reasonOf(run, stop) }));
  return { user, left: async () => (await user.jsonLines(['runs'])).map(({ run }) => run) };
}

test('a repeated reason is stored once, and stays while any run has it', async () => {
  const { user } = await userWithRuns(3, () => 'A STOCK REASON');
  const copies = () => readFileSync(user.env.STOPSCORE_DB, 'latin1').split('A STOCK REASON').length - 1;
  // One is the index's.
  expect(copies()).toBe(2);
  await user.json(['runs', '--delete', '1,2', '--yes']);
  const reasons = (await user.jsonLines(['stops', '--run', '3'])).map(({ reason }) => reason);
  expect(reasons).toEqual(Array(20).fill('A STOCK REASON'));
  await user.json(['runs', '--delete', '3', '--yes']);
  expect(copies()).toBe(0);
});

test.each([
  ['2', [1, 3]],
  ['last', [1, 2]],
  ['2-9', [1]],
  ['1, 3', [2]],
  ['ALL', []],
])('--delete %s leaves the runs %j', async (names, expected) => {
  const { user, left } = await userWithRuns(3);
  await user.json(['runs', '--delete', names, '--yes']);
  expect(await left()).toEqual(expected);
});

test.each([
  [['--delete', '1'], 'pass --yes'],
  [['--delete', '1,7', '--yes'], 'There is no run "7"'],
  [['--delete', '1', '2', '--yes'], '--delete 1,2'],
])('%j deletes nothing', async (args, message) => {
  const { user, left } = await userWithRuns(2);
  expect((await user.run(['runs', ...args])).stderr).toContain(message);
  expect(await left()).toEqual([1, 2]);
});

test('deleting runs gives their space back, and keeps the stops', async () => {
  const { user } = await userWithRuns(2, (run, { id }) => `${run} ${id}`.repeat(2000));
  const before = statSync(user.env.STOPSCORE_DB).size;
  await user.json(['runs', '--delete', 'all', '--yes']);
  expect(statSync(user.env.STOPSCORE_DB).size).toBeLessThan(before / 5);
  expect(await user.jsonLines(['stops'])).toHaveLength(20);

  const store = openStore(user.env.STOPSCORE_DB);
  expect(() => saveOutcomes(store, 1, [['a', { verdict: 'allow', reason: null }]])).toThrow('Run 1 was deleted');
  store.close();
});
