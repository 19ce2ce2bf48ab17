import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createUser, ROOT } from '../support/cli';

// Installs the tarball as a user would, with the Node and npm on the PATH and no flag.
const user = createUser({ lasting: true });
const PACKAGE = user.path('lib/node_modules/stopscore');
const SAMPLES = join(PACKAGE, 'sample-transcripts');
const inHome = (program, args, env = user.env) =>
  execFileSync(program, args, { cwd: user.home, env, encoding: 'utf8' });
const stopscore = (...args) => inHome(user.path('bin/stopscore'), args);

/** On Node 20, better-sqlite3 is compiled where no prebuilt binary can be had. */
const INSTALL_MS = 900_000;

beforeAll(() => {
  execFileSync('npm', ['pack', '--pack-destination', user.home], { cwd: ROOT, stdio: 'pipe' });
  const tarball = user.path(readdirSync(user.home).find((name) => name.endsWith('.tgz')));
  // `npm run` hands this project's own permissions for install scripts down, which a user would not have.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(allow|local_prefix)/i.test(name)),
  );
  inHome('npm', ['install', '--global', '--prefix', user.home, tarball], env);
}, INSTALL_MS);
afterAll(user.remove);

test.runIf(process.env.EXPECTED_RELEASES)('the install was made by the releases that CI meant to try', () => {
  const majorOf = (program) => /\d+/.exec(inHome(program, ['--version']))[0];
  expect(`node ${majorOf('node')}, npm ${majorOf('npm')}`).toBe(process.env.EXPECTED_RELEASES);
});

test('the installed command runs the demo, a replay, the scoreboard and the report with its charts', () => {
  expect(JSON.parse(stopscore('demo', '--json')).verdicts).toMatchObject({ error: 0, skipped: 0 });
  expect(JSON.parse(stopscore('replay', '--all', '--from', SAMPLES, '--json')).caught).toBeGreaterThan(0.3);
  expect(stopscore('--from', SAMPLES)).toContain('2026-W45');

  stopscore('report', '--from', SAMPLES);
  expect(readFileSync(user.path('reports/trend.png')).toString('latin1', 1, 4)).toBe('PNG');
  expect(statSync(user.path('reports/index.html')).size).toBeGreaterThan(100_000);
});

test('it installs a hook, reports it and removes it', () => {
  stopscore('install', '--keep-history', 'built-in', '--yes');
  expect(JSON.parse(stopscore('status', '--json'))).toMatchObject({ hooks: [{ on: true }], history: { safe: true } });
  stopscore('uninstall', '--yes');
  expect(JSON.parse(stopscore('status', '--json'))).toMatchObject({ hooks: [], history: { safe: false } });
});

test('the API can be imported, and its types hold', () => {
  const source = (field) => `import { replay } from 'stopscore';
    const score = await replay({}, { from: ['${SAMPLES}'] });
    console.log(score.${field} > 0);`;
  expect(inHome(process.execPath, [user.write('lib/use.mjs', source('stops'))])).toBe('true\n');

  const check = (field) =>
    inHome(join(ROOT, 'node_modules/.bin/tsc'), [
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      user.write('lib/use.mts', source(field)),
    ]);
  expect(check('stops')).toBe('');
  expect(() => check('nonsense')).toThrow();
});

test('without a binary of the driver, the error is short and names the remedy', () => {
  for (const name of ['better-sqlite3/build', 'better-sqlite3-13/prebuilds']) {
    const folder = join(PACKAGE, 'node_modules', name);
    if (!statSync(folder, { throwIfNoEntry: false })) continue;
    renameSync(folder, `${folder}.gone`);
    onTestFinished(() => renameSync(`${folder}.gone`, folder));
  }
  const { status, stderr } = spawnSync(user.path('bin/stopscore'), ['--from', SAMPLES], {
    env: user.env,
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.*Cannot load the SQLite driver .* Install stopscore again.*\n$/);
  expect(stderr).not.toContain('--db');
});
