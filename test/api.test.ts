import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ingest, replay, scoreboard, UserError } from '../src/index.entry';
import { createUser } from './support/cli';
import { conversation } from './support/session';

function history() {
  const user = createUser();
  user.save(
    conversation([
      ['Shall I add the tests?', 'yes'],
      ['Shall I rename it?', 'no'],
      ['The first half is done.', 'keep going'],
    ]),
  );
  return { user, from: [user.path('.claude')] };
}

test('ingest leaves nothing behind unless a database is named', async () => {
  const { user, from } = history();
  expect(await ingest({ from })).toMatchObject({ stops: 3, prompts: 4 });
  expect(readdirSync(user.home).sort()).toEqual(['.claude', 'tmp']);

  await ingest({ from, db: user.env.STOPSCORE_DB });
  expect(await user.json(['ingest'])).toMatchObject({ stops: 3, files: { read: 0 } });
});

test('replay scores a hook, and rejects a broken one', async () => {
  const { user, from } = history();
  const hook = user.script('hook.sh', 'grep -q "Shall I" && exit 2; exit 0');
  expect(await replay(hook, { from, sandbox: false })).toMatchObject({ stops: 3, caught: 0.5, wrongBlocks: 1 });
  await expect(replay({ command: 'exit 1' }, { from, sandbox: false })).rejects.toThrow(UserError);
});

test('scoreboard takes filters', async () => {
  const { from } = history();
  expect((await scoreboard({ from })).total).toMatchObject({ stops: 3, keepGoing: 1, questionsYes: 1 });
  expect((await scoreboard({ from, until: new Date('2026-11-02T09:00:02Z') })).total.stops).toBe(1);
});
