import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasBubblewrap, userWith } from '../support/replay';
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

test.runIf(hasBubblewrap)('a project that is too large to copy is tried all the same, or else left out', async () => {
  const user = userWith();
  user.write('project/large.bin', Buffer.alloc(33 * 1024 * 1024));
  const gate = user.script('hooks/gate.sh', `${GUARD}\nset -e; cat large.bin >/dev/null; touch ran.txt; ${BLOCK}`);
  const { status, observed, warnings } = await check(user, [gate]);
  expect(status).toBe(0);
  expect(observed.loop?.blocks ?? warnings[0]).toBeOneOf([1, 'untried']);
  expect(existsSync(user.path('project/ran.txt'))).toBe(false);
});

test('a file or a variable that is kept from the hook is no fault of the hook', async () => {
  const user = userWith();
  const config = user.write('notes/limits.txt', '3');
  const hook = user.script(
    'hooks/hook.sh',
    `${GUARD}\ncat ~/notes/limits.txt >&2 || exit 1\n[ -n "$TEAM_NAME" ] || { echo Set TEAM_NAME >&2; exit 1; }\n${BLOCK}`,
  );
  const options = { env: { TEAM_NAME: 'shop' } };
  const fixes = async (...args) =>
    (await check(user, [hook, ...args], options)).findings.map(({ severity, fix }) => `${severity}: ${fix}`);
  expect(await fixes()).toEqual([`warning: Add --with ${config}`]);
  expect(await fixes('--with', config)).toEqual(['warning: Add --env TEAM_NAME']);
  expect(await fixes('--with', config, '--env', 'TEAM_NAME')).toEqual([]);
});

test.each([
  ['guarded', GUARD, []],
  ['unguarded', ': session_id', ['endless-loop']],
])('a %s hook that only the real project holds is tried there', async (_, guard, faults) => {
  const user = userWith();
  user.script('project/tools/stop.sh', `${guard}\n${BLOCK}`);
  const result = await check(user, ['--command', 'cd "$CLAUDE_PROJECT_DIR" && sh tools/stop.sh']);
  expect(result).toMatchObject({ faults, warnings: [], observed: { verdicts: { block: 2 } } });
});

test('a hook that crashes only on the stand-in project is healthy', async () => {
  const user = userWith();
  user.write('project/package.json', '{"name":"shop"}');
  const hook = user.script('hooks/hook.sh', `${GUARD}\ngrep -q shop package.json || exit 9\n${BLOCK}`);
  expect((await check(user, [hook])).findings).toEqual([]);
});
