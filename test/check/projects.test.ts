import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs } from '../support/cli';
import { hasSandbox, userWith } from '../support/replay';
import { BLOCK, check, checkScript, GUARD } from './support';

test('a gate that needs uncommitted work and failing tests gets both', async () => {
  const { faults } = await checkScript(
    'git diff --quiet && exit 0\n[ -f package.json ] || exit 0\ngrep -q "exit 1" package.json && exit 2',
  );
  expect(faults).toEqual(['endless-loop']);
});

test('a gate for npm is not blamed for a folder that has no package.json', async () => {
  const { status, observed } = await checkScript(`${GUARD}\nnpm test >&2 || exit 2`);
  expect({ status, loop: observed.loop }).toMatchObject({ status: 0, loop: { blocks: 1 } });
});

test("a gate gets the project's own scripts, and cannot change the project", async () => {
  const user = userWith();
  user.script('project/ci/verify.sh', 'touch ran.txt; exit 1');
  const gate = user.script('hooks/gate.sh', `${GUARD}\nsh ci/verify.sh >&2 || exit 2`);
  const { faults, observed } = await check(user, [gate]);
  expect(faults).toEqual([]);
  expect(observed).toMatchObject({ loop: { blocks: 1 }, writes: ['$CLAUDE_PROJECT_DIR/ran.txt'] });
  expect(existsSync(user.path('project/ran.txt'))).toBe(false);
});

test('the output of the real checks can lose a verdict', async () => {
  const user = userWith();
  user.script('project/ci/verify.sh', 'cat fixtures/prices.csv');
  const gate = user.script('hooks/gate.sh', `${GUARD}\nsh ci/verify.sh >&2 || exit 2`);
  expect((await check(user, [gate])).faults).toEqual(['no-such-file']);
});

test.runIf(needs('a sandbox', hasSandbox))('a project that is too large to copy is tried all the same', async () => {
  const user = userWith();
  user.write('project/data/large.bin', Buffer.alloc(33 * 1024 * 1024));
  const gate = user.script('hooks/gate.sh', `${GUARD}\nset -e; cat data/large.bin >/dev/null; touch ran.txt; ${BLOCK}`);
  expect(await check(user, [gate])).toMatchObject({ findings: [], observed: { loop: { blocks: 1 } } });
  expect(existsSync(user.path('project/ran.txt'))).toBe(false);
});

test.each([
  ['a repository', 'git init -q && echo .env > .gitignore'],
  ['a plain folder', 'true'],
])('the values in the .env of %s are not shown', async (_, setUp) => {
  const user = userWith();
  user.write('project/.env', 'SHOP=do-not-show\n');
  execSync(setUp, { cwd: user.path('project') });
  const { findings } = await check(user, [user.script('hooks/hook.sh', 'cat .env >&2; exit 5')]);
  expect(findings).toMatchObject([{ kind: 'crash', output: expect.stringMatching(/^SHOP=(?!do-not-show)/) }]);
});

test('a gate for all projects is not blamed in a folder with no package.json', async () => {
  const { status, findings } = await checkScript(`${GUARD}\ncat package.json >&2 && exit 2; exit 2`);
  expect({ status, findings }).toMatchObject({
    status: 0,
    findings: [{ cause: expect.stringContaining('has no package.json') }],
  });
});

test('a hook gets its files in HOME, and a variable that is kept from it is not its fault', async () => {
  const user = userWith();
  user.write('notes/limits.txt', '3');
  const hook = user.script(
    'hooks/hook.sh',
    `${GUARD}\ncat ~/notes/limits.txt >&2 || exit 1\n[ -n "$TEAM_TOKEN" ] || { echo Set TEAM_TOKEN >&2; exit 1; }\n${BLOCK}`,
  );
  const options = { env: { TEAM_TOKEN: 'shop-token' } };
  expect(await check(user, [hook], options)).toMatchObject({
    result: { inconclusive: true },
    findings: [{ severity: 'warning', fix: expect.stringContaining('--env TEAM_TOKEN') }],
  });
  expect((await check(user, [hook, '--env', 'TEAM_TOKEN'], options)).findings).toEqual([]);
});

test.each([
  ['guarded', GUARD, []],
  ['unguarded', ': session_id', ['endless-loop']],
])('a %s hook that only the real project holds is tried there', async (_, guard, faults) => {
  const user = userWith();
  user.script('project/tools/stop.sh', `${guard}\n${BLOCK}`);
  const result = await check(user, ['--command', 'cd "$CLAUDE_PROJECT_DIR" && sh tools/stop.sh']);
  expect(result).toMatchObject({ faults, warnings: [], observed: { verdicts: { allow: 0, error: 0, skipped: 0 } } });
});

test('a hook that crashes only on the stand-in project is healthy', async () => {
  const user = userWith();
  user.write('project/package.json', '{"name":"shop"}');
  const hook = user.script('hooks/hook.sh', `${GUARD}\ngrep -q shop package.json || exit 9\n${BLOCK}`);
  expect((await check(user, [hook])).findings).toEqual([]);
});

test("today's project comes without its credentials and the live hook's counter", async () => {
  const user = userWith();
  for (const name of ['credentials.json', 'state/retries', 'kept.txt']) user.write(`project/${name}`, '3');
  const { findings } = await check(user, [user.script('hooks/hook.sh', 'find . -type f >&2; exit 5')]);
  expect(findings).toMatchObject([{ kind: 'crash', output: './kept.txt' }]);
});

test('a script that the command names and that is missing live too is a fault', async () => {
  const user = userWith();
  const { faults } = await check(user, ['--command', `node ${user.path('hooks/gone.js')}`]);
  expect(faults).toEqual(['missing-script']);
});

test('a wrapper around a hook in the project is not taken for an endless gate', async () => {
  const user = userWith();
  user.script('project/tools/stop.sh', `${GUARD}\n${BLOCK}`);
  const wrapper = user.script('hooks/wrapper.sh', 'name=stop; sh "tools/$name.sh" 2>&1 || exit 2');
  expect(await check(user, [wrapper])).toMatchObject({ findings: [], observed: { loop: { end: 'gives-up' } } });
});
