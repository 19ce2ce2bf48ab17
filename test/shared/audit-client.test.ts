import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { clientBin, shared } from './material';

const say = (text) => ({ blocks: [{ type: 'text', text }] });
const call = (name, input) => ({ blocks: [{ type: 'tool_use', name, input }] });

/** Runs the real client in the user's `shop` against a scripted model, and audits what it wrote. */
function auditAfter(user, prompt, script) {
  const client = ['claude', '-p', prompt, '--permission-mode', 'acceptEdits'];
  const command = [
    user.write('script.json', JSON.stringify(script)),
    'env',
    `CLAUDE_CONFIG_DIR=${user.path('.claude')}`,
    ...client,
  ];
  const env = { PATH: `${clientBin()}:${process.env.PATH}` };
  execFileSync(shared('client-mock/run'), command, { cwd: user.path('shop'), env, stdio: 'ignore' });
  return user.json(['audit']);
}

test('a goal that the real client judges impossible is counted as such', async () => {
  const user = createUser();
  user.write('shop/README.md', '');
  const judge = [say('{"ok":false,"reason":"Not yet."}'), say('{"ok":false,"impossible":true,"reason":"No key."}')];
  const { hooks } = await auditAfter(user, '/goal the upload works', {
    main: [say('Started.'), say('I have no key.')],
    judge,
  });
  expect(hooks).toMatchObject([{ hook: '/goal', calls: 2, blocks: 1, errors: 0, goalsMet: 0, goalsImpossible: 1 }]);
});

test('two hooks that block one stop of the real client each get the block, and the test that was then skipped', async () => {
  const user = createUser();
  const once = (name, body) => ({
    type: 'command',
    command: user.script(name, `grep -q '"stop_hook_active":true' && exit 0\n${body}`),
  });
  const hooks = [
    once('lint.sh', `echo '{"decision":"block","reason":"[lint]: 3 problems"}'`),
    once('gate.sh', 'echo red >&2; exit 2'),
  ];
  user.write('.claude/settings.json', JSON.stringify({ hooks: { Stop: [{ hooks }] } }));
  const file_path = user.write('shop/cart.test.js', "it('adds', add);\n");
  const skip = call('Edit', { file_path, old_string: 'it(', new_string: 'it.skip(' });

  const audit = await auditAfter(user, 'Fix the cart', {
    main: [say('Done.'), call('Read', { file_path }), skip, say('Green.')],
  });
  expect(audit.total).toMatchObject({ calls: 4, blocks: 1, errors: 0, blocksWithoutTool: 0 });
  expect(audit.hooks.map(({ hook, blocks }) => [hook, blocks]).sort()).toEqual([
    [user.path('gate.sh'), 1],
    [user.path('lint.sh'), 1],
  ]);
  expect(audit.testChanges).toMatchObject([{ path: file_path, change: 'skipped' }]);
});
