import { existsSync, readFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation, Session } from '../support/session';

function twoProjects() {
  const user = createUser();
  const secret = new Session({ cwd: '/work/Äcme' }).prompt('SECRET task');
  secret.tool('Bash', { command: 'serve SECRET' }, { backgroundTaskId: 'b1' }).stop('SECRET done. Shall I go on?');
  secret.hook('gate.sh', 'SECRET reason').stop('Shall I add SECRET?').prompt('yes SECRET').stop('SECRET end');
  const path = user.save(secret, conversation([['Shall I do the shop?', 'yes']], { start: '2026-12-01T09:00Z' }));
  const holdsSecret = () => readFileSync(user.env.STOPSCORE_DB).includes('SECRET');
  const messages = async () => (await user.jsonLines(['stops'])).map(({ message }) => message);
  return { user, secret, path, holdsSecret, messages };
}

test.each([
  ['project', ['--project', 'äcme']],
  ['date', ['--until', '2026-11-30']],
])('forgetting by %s leaves no byte of the text, and no later ingest brings it back', async (_, selection) => {
  const { user, secret, path, holdsSecret, messages } = twoProjects();
  await user.json(['replay', '--all', '--no-sandbox', '--command', 'cat >&2; exit 2']);
  const backup = user.write('stopscore.db.format-1.bak', 'SECRET');
  expect(holdsSecret()).toBe(true);

  expect(await user.json(['forget', ...selection, '--yes'])).toEqual({ stops: 3, prompts: 2 });
  expect([holdsSecret(), existsSync(backup)]).toEqual([false, false]);

  user.save(secret.add({ type: 'progress' }));
  expect(await messages()).toEqual(['Shall I do the shop?']);
  renameSync(path, `${path}.moved.jsonl`);
  expect(await messages()).toEqual(['Shall I do the shop?']);
  expect(holdsSecret()).toBe(false);
});

test.each([
  ['a selection', ['--yes'], 2, 'Say what to forget'],
  ['consent', ['--all'], 1, 'pass --yes'],
])('without %s nothing is deleted', async (_, args, status, message) => {
  const { user, messages } = twoProjects();
  expect(await user.run(['forget', ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(await messages()).toHaveLength(4);
});

test('forgetting all of one source leaves the others alone', async () => {
  const { user, messages } = twoProjects();
  user.write('samples/a.jsonl', conversation([['Sample.']]).text());
  await messages();
  expect(await user.json(['forget', '--all', '--yes', '--from', 'samples'])).toEqual({ stops: 1, prompts: 1 });
  expect(await messages()).toHaveLength(4);
});
