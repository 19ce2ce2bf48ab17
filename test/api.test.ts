import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ingest, replay, scoreboard, UserError } from '../src/index.entry';
import { createUser } from './support/cli';
import { conversation } from './support/session';
import { inZone } from './support/zone';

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
  expect(await ingest({ from, db: user.env.STOPSCORE_DB })).toMatchObject({ stops: 3, files: { read: 0 } });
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

test('a function is a hook', async () => {
  const { from } = history();
  const hook = ({ last_assistant_message: message }) => message.includes('tests') && 'Go on.';
  expect(await replay(hook, { from })).toMatchObject({ blocks: { saved: 1, overrode: 0 }, advice: 'too-little-data' });
});

test.each([
  [{ cmd: 'exit 2' }, {}, '"cmd"'],
  [{ command: undefined }, {}, '"command" is undefined'],
  [undefined, {}, 'must be a path'],
  [new URL('file:///hook.sh'), {}, 'must be a path'],
  [['hook.sh'], {}, 'must be a path'],
  [{}, { form: 'x' }, '"form"'],
  [{}, { sample: '5' }, '"sample"'],
  [{}, { since: new Date('nonsense') }, '"since"'],
  [{}, { until: 'soon' }, 'until "soon" is not a date'],
  [{}, { since: '2026-11-09', until: '2026-11-02' }, 'lies after'],
  [{ command: 'true' }, { workspace: 'rebuild', sandbox: false }, 'No stop got a verdict'],
])('replay(%j, %j) is refused', async (hook, options, message) => {
  const error = await replay(hook, { from: history().from, ...options }).catch((each) => each);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(message);
});

test('a date may be a string, and the day of until is then included', async () => {
  inZone('UTC');
  const [from] = history().from;
  const stops = async (dates) => (await scoreboard({ from, ...dates })).total.stops;
  expect(await stops({ since: '2 Nov 2026', until: '2026-11-02' })).toBe(3);
  expect(await stops({ since: '2026-11-03' })).toBe(0);
});

test('a function that returns a field which no hook has is an error, and no allow', async () => {
  await expect(replay(() => ({ block: true }), { from: history().from })).rejects.toThrow('"block", which is no field');
});
