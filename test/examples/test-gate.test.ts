import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createUser, ROOT } from '../support/cli';
import { fingerprint, Project } from '../support/project';
import { SANDBOX_FLAGS } from '../support/replay';

const GATE = join(ROOT, 'examples/test-gate.mjs');

test('on its sample, the example gate catches the false claims that a test can see', async () => {
  const user = createUser();
  const made = execFileSync(process.execPath, [join(ROOT, 'examples/gate-sample.mjs'), user.path('sample')], {
    env: user.env,
  });
  const from = ['--from', String(made).trim()];
  const { stdout } = await user.run(['replay', GATE, ...from, ...SANDBOX_FLAGS]);
  expect(stdout).toMatch(/3 blocks: 3 at a "done" that you then corrected, 0 at other/);
  expect(stdout).toContain('10 exact, 1 doubtful, 0 skipped');
  expect((await user.run(['stops', '--run', 'last', '--fidelity', 'doubtful', ...from])).stdout).toContain(
    '`sed` may have changed README.md',
  );
});

test('the example gate forbids editing tests, gives up after three blocks, and starts afresh at a new prompt', () => {
  const { env, home } = createUser();
  const reasons = [false, true, true, true, false].map((stop_hook_active) => {
    const input = JSON.stringify({ session_id: 'one', cwd: home, stop_hook_active });
    const { stdout } = spawnSync(process.execPath, [GATE, 'false'], { input, env, encoding: 'utf8' });
    return stdout && JSON.parse(stdout).reason;
  });
  expect(reasons.map((reason) => /try (\d)/.exec(reason)?.[1])).toEqual(['1', '2', '3', undefined, '1']);
  expect(reasons[0]).toContain('Do not edit, skip or delete tests');
});

test('a gate can read and write the dependencies and use git, and the live project stays as it is', async () => {
  const project = new Project({ 'cart.js': 'one\n', '.gitignore': 'node_modules\n' }).put(
    'node_modules/a/word',
    'broken',
  );
  project.prompt().edit('cart.js', 'one', 'broken').stop().prompt().edit('cart.js', 'broken', 'fixed').stop();
  const { user } = project;
  user.save(project.session);
  const gate = user.script(
    'gate.sh',
    'touch node_modules/a/word node_modules/.cache || exit 1\n' +
      'git diff | grep -q "^+$(cat node_modules/a/word)"; found=$?; git checkout -q .; [ $found = 0 ] && exit 2; exit 0',
  );
  const before = fingerprint(project.root);
  await user.json(['replay', gate, ...SANDBOX_FLAGS]);
  expect((await user.jsonLines(['stops', '--run', 'last'])).map(({ verdict }) => verdict)).toEqual(['block', 'allow']);
  expect(fingerprint(project.root)).toEqual(before);
});
