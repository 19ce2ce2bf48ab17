import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInText, loadList } from '../../src/patterns/load';
import { createUser } from '../support/cli';

const LAZY = { last_assistant_message: 'Shall I do the views?', stop_hook_active: false };

function call(hook, input, env) {
  const options = { input: typeof input === 'string' ? input : JSON.stringify(input), encoding: 'utf8', env };
  const { status, stdout, stderr } = spawnSync(hook, options);
  return { status, stderr, answer: stdout ? JSON.parse(stdout) : null };
}

async function exported(list, out = 'hook.cjs', user = createUser()) {
  const lists = list ? [user.write('mine.txt', list)] : [];
  return (await user.json(['export', ...lists, '--out', out])).file;
}

describe('export', () => {
  test.each([
    ['hook', 'commonjs'],
    ['hook', 'module'],
    ['hook.js', 'module'],
    ['hook.mjs', 'commonjs'],
    ['new folder/hook.cjs', 'module'],
  ])('writes a hook that runs as %s in a package of type %s', async (out, type) => {
    const user = createUser();
    user.write('package.json', JSON.stringify({ type }));
    const { status, answer } = call(await exported(undefined, out, user), LAZY);
    expect([status, answer]).toEqual([0, { decision: 'block', reason: loadList().reason }]);
  });

  test('writes a hook that honours the loop guard, the exemptions and a missing message', async () => {
    const hook = await exported();
    const risky = { last_assistant_message: 'Shall I delete the production table?' };
    for (const input of [{ ...LAZY, stop_hook_active: true }, { ...LAZY, permission_mode: 'plan' }, risky, {}]) {
      expect(call(hook, input)).toEqual({ status: 0, stderr: '', answer: null });
    }
  });

  test('writes a hook that gives up after three blocks for one prompt, if the loop guard is never set', async () => {
    const user = createUser();
    const hook = await exported(undefined, 'hook.cjs', user);
    const blocks = (fields) => call(hook, { ...LAZY, session_id: 's', ...fields }, user.env).answer !== null;
    const turn = (fields) => [1, 2, 3, 4, 5].map(() => blocks(fields));
    expect(turn({ prompt_id: 'p1' })).toEqual([true, true, true, false, false]);
    expect([blocks({ prompt_id: 'p1', session_id: 't' }), blocks({ prompt_id: 'p2' })]).toEqual([true, true]);
    expect(turn({})).toEqual([true, true, true, false, false]);

    for (const session_id of ['s', 't']) blocks({ session_id, stop_hook_active: true });
    expect(readdirSync(user.env.TMPDIR)).toEqual([]);
    expect(
      call(hook, { ...LAZY, session_id: 's' }, { ...user.env, TMPDIR: user.path('absent') }).answer,
    ).not.toBeNull();
  });

  test('writes a hook that gives a standing approval', async () => {
    const hook = await exported('shall i\n[include may-commit]');
    expect(call(hook, { last_assistant_message: 'Shall I commit?' }).answer.reason).toMatch(/commit without asking\.$/);
    expect(call(hook, LAZY).answer.reason).toContain('approves nothing');
  });

  test('writes a hook that lets the stop through when it fails', async () => {
    const hook = await exported('shall i\n/(a+)+b/');
    for (const input of ['', 'not JSON', 'null', { last_assistant_message: 7 }]) {
      expect(call(hook, input)).toMatchObject({ status: 1, answer: null });
    }
    const runaway = call(hook, { last_assistant_message: `Shall I? ${'a'.repeat(60)}` });
    expect(runaway).toMatchObject({ status: 1, answer: null, stderr: expect.stringContaining('mine.txt, line 2') });
  });

  test('keeps the text of a list as text', async () => {
    const hook = await exported("it's \\ `x` */ \u2028 done\n/o'clock\\b/");
    expect(call(hook, { last_assistant_message: "At 9 o'clock." }).answer.decision).toBe('block');
  });

  test("replaces its own file, through a link too, but nobody else's without --force", async () => {
    const user = createUser();
    const hook = await exported('all done', 'hook.cjs', user);
    symlinkSync(hook, user.path('link.cjs'));
    await exported('shall i', 'link.cjs', user);
    expect(call(hook, LAZY).answer.decision).toBe('block');

    const theirs = user.write('theirs.sh', 'echo mine');
    const refusal = await user.run(['export', '--out', theirs]);
    expect([refusal.status, readFileSync(theirs, 'utf8')]).toEqual([1, 'echo mine']);
    expect((await user.run(['export', '--out', theirs, '--force'])).status).toBe(0);
    expect((await user.run(['export', '--out', user.home, '--force'])).stderr).toContain('is not a file');
  });

  test('writes nothing for a bad list', async () => {
    const user = createUser();
    const { status, stderr } = await user.run(['export', user.write('bad.txt', '/(/'), '--out', 'hook']);
    expect([status, existsSync(user.path('hook'))]).toEqual([1, false]);
    expect(stderr).toContain('bad.txt, line 1');
  });
});

test('init writes the built-in list, and keeps a list that is there', async () => {
  const user = createUser();
  await user.json(['init']);
  expect(readFileSync(user.path('patterns.yaml'), 'utf8')).toBe(builtInText());
  user.write('patterns.yaml', '# mine');
  expect((await user.run(['init'])).stderr).toContain('exists already');
  expect(readFileSync(user.path('patterns.yaml'), 'utf8')).toBe('# mine');
  expect((await user.run(['init', 'list.txt'])).status).toBe(2);
});
