import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchPrefix } from '../../src/sandbox/scratch';
import { hasSandbox, numbered, replay, SANDBOX_FLAGS, until, userWith } from '../support/replay';

/** Starts a replay of three stops, and waits until the hook hangs at the last. With GO set, it does not hang. */
async function hungReplay(body, flags = SANDBOX_FLAGS) {
  const user = userWith(numbered(3));
  const sleep = `sleep ${randomInt(1e6, 1e7)}`;
  const hang = `if grep -q 'Stop 3' && [ -z "$GO" ]; then ${sleep} & ${sleep}; fi`;
  const hook = user.script('hooks/hook.sh', `${hang}\n${body(user)}`);
  const isAlive = () => execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }).split('\n').includes(sleep);
  const started = user.start(['replay', hook, '--json', ...flags]);
  await until(isAlive);
  return { user, hook, isAlive, ...started };
}

test('Ctrl-C ends the hook and keeps the verdicts, and --resume goes on with the state that the hook had', async () => {
  const { user, child, done, isAlive } = await hungReplay(() => 'echo >> ~/n; echo $(wc -l < ~/n) $GO >&2; exit 2');
  child.kill('SIGINT');
  const { status, stdout, stderr } = await done;
  expect([status, JSON.parse(stdout).stops, stderr]).toEqual([130, 2, expect.stringContaining('--resume')]);
  await until(() => !isAlive());
  expect(readdirSync(user.path('tmp'))).toEqual([]);

  const { result, said } = await replay(user, ['--resume', '--env', 'GO=again']);
  expect(result).toMatchObject({ run: 1, finished: true });
  expect(said).toEqual(['1', '2', '3 again']);
});

test('--resume calls a hook without state only for the stops that are left', async () => {
  const log = (user) => `echo >> '${user.path('calls')}'`;
  const { user, hook, child, done } = await hungReplay(log, ['--no-sandbox']);
  child.kill('SIGTERM');
  await done;
  await replay(user, [hook, '--resume', '--env', 'GO=1', '--no-sandbox']);
  expect(readFileSync(user.path('calls'), 'utf8')).toHaveLength(3);
});

test('--resume reuses no verdict of a hook that has changed', async () => {
  const { user, hook, child, done } = await hungReplay(() => 'exit 2');
  child.kill('SIGINT');
  await done;
  user.script(hook, 'exit 0');
  expect(await replay(user, [hook, '--resume'])).toMatchObject({
    result: { run: 2 },
    verdicts: ['allow', 'allow', 'allow'],
  });
});

test('--resume notices a change in code beside the hook, but not one in its log', async () => {
  const { user, hook, child, done } = await hungReplay(() => 'exit 2');
  child.kill('SIGINT');
  await done;
  user.write('hooks/calls.log', 'more');
  const again = user.start(['replay', hook, '--resume', ...SANDBOX_FLAGS]);
  const [note] = await once(again.child.stderr, 'data');
  again.child.kill('SIGINT');
  await again.done;
  expect(note).toContain('Resuming run 1');
  user.write('hooks/rules.py', '');
  expect((await replay(user, [hook, '--resume', '--env', 'GO=1'])).stderr).toContain('has changed');
});

test.each([['--no-sandbox'], ...(hasSandbox ? [['--all']] : [])])(
  'after kill -9 of replay %s, neither the hook nor its private scratch folder is left',
  async (flag) => {
    const { user, child, isAlive } = await hungReplay(() => '', [flag]);
    const [scratch] = readdirSync(user.path('tmp'));
    expect(statSync(user.path('tmp', scratch)).mode & 0o777).toBe(0o700);
    child.kill('SIGKILL');
    await until(() => !isAlive() && readdirSync(user.path('tmp')).length === 0);
  },
);

test('the scratch folder of a dead process is swept away, but not that of a live one or of another container', async () => {
  const user = userWith();
  const spared = [`${scratchPrefix()}${process.pid}-x`, `stopscore-run-elsewhere1-${2 ** 30}-x`];
  for (const name of [...spared, `${scratchPrefix()}${2 ** 30}-x`]) user.write(`tmp/${name}/file`, '');
  await replay(user, ['--command', 'true']);
  expect(readdirSync(user.path('tmp')).sort()).toEqual(spared.sort());
});
