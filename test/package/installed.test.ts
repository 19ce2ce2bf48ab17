import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createUser, ROOT } from '../support/cli';

// `INSTALL_FROM=git+file:///path/to/clone` tries a git URL in place of the tarball.
const user = createUser({ lasting: true });
const inProject = (program, args, env = user.env) =>
  execFileSync(program, args, { cwd: user.home, env, encoding: 'utf8' });
const stopscore = (...args) => inProject(user.path('node_modules/.bin/stopscore'), args);
const SAMPLES = 'node_modules/stopscore/sample-transcripts';

/** better-sqlite3 is compiled where no prebuilt binary can be had. */
const INSTALL_MS = 900_000;

beforeAll(() => {
  user.write('package.json', JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }));
  inProject('npm', ['install', process.env.INSTALL_FROM ?? pack()], process.env);
}, INSTALL_MS);
afterAll(user.remove);

function pack() {
  execFileSync('npm', ['pack', '--pack-destination', user.home], { cwd: ROOT, stdio: 'pipe' });
  return user.path(readdirSync(user.home).find((name) => name.endsWith('.tgz')));
}

test('the installed command runs the demo, a replay, the scoreboard and the report with its charts', () => {
  expect(JSON.parse(stopscore('demo', '--json')).verdicts).toMatchObject({ error: 0, skipped: 0 });
  expect(JSON.parse(stopscore('replay', '--all', '--from', SAMPLES, '--json')).caught).toBeGreaterThan(0.3);
  expect(stopscore('--from', SAMPLES)).toContain('2026-W45');

  stopscore('report', '--from', SAMPLES);
  expect(readFileSync(user.path('reports/trend.png')).toString('latin1', 1, 4)).toBe('PNG');
  expect(statSync(user.path('reports/index.html')).size).toBeGreaterThan(100_000);
});

test('the API can be imported, and its types hold', () => {
  const source = (field) => `import { replay } from 'stopscore';
    const score = await replay({}, { from: ['${SAMPLES}'] });
    console.log(score.${field} > 0);`;
  expect(inProject(process.execPath, [user.write('use.mjs', source('stops'))])).toBe('true\n');

  const check = (field) =>
    inProject(join(ROOT, 'node_modules/.bin/tsc'), [
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      user.write('use.mts', source(field)),
    ]);
  expect(check('stops')).toBe('');
  expect(() => check('nonsense')).toThrow();
});
