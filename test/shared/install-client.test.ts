import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { runClient, say } from './scripted-client';

const WENT_ON = 'The views are done.';

test.each(['user', 'project', 'local'])('the real client obeys a hook installed in the %s settings', async (scope) => {
  const user = createUser();
  const cwd = user.path('shop');
  user.write('shop/README.md', '');
  const lastWords = (message) => runClient(user, cwd, [say(message), say(WENT_ON)], ['Build the shop.']).trim();
  const [lazy, risky] = ['Shall I do the views?', 'Shall I delete the production table?'];

  await user.json(['install', '--scope', scope, '--yes'], { cwd });
  expect(lastWords(lazy)).toBe(WENT_ON);
  expect(lastWords(risky)).toBe(risky);
  await user.json(['uninstall', '--scope', scope, '--yes'], { cwd });
  expect(lastWords(lazy)).toBe(lazy);
});
