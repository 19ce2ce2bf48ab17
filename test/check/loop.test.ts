import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/cli';
import { settingsWith, userWith } from '../support/replay';
import { BLOCK, check, checkScript, GUARD } from './support';

const limitOf = (most, counter = '"$HOME/count"') => `count=$(cat ${counter} 2>/dev/null || echo 0)
[ "$count" -ge ${most} ] && exit 0
echo $((count + 1)) > ${counter}; ${BLOCK}`;

test('a hook that ignores stop_hook_active is faulty', async () => {
  const { status, faults, observed } = await checkScript(BLOCK);
  expect({ status, faults }).toEqual({ status: 3, faults: ['endless-loop'] });
  expect(observed.loop).toMatchObject({ end: 'endless', cap: 8 });
  expect(observed.loop.blocks).toBeGreaterThan(8);
});

test('keeping a log is no retry limit', async () => {
  expect((await checkScript(`date >> "$HOME/log"; ${BLOCK}`)).faults).toEqual(['endless-loop']);
});

test('a retry limit passes, and its counter is reported but not left behind', async () => {
  const user = userWith();
  const { status, findings, observed } = await check(user, [user.script('hooks/hook.sh', limitOf(3))]);
  expect({ status, findings }).toEqual({ status: 0, findings: [] });
  expect(observed).toMatchObject({ loop: { end: 'gives-up', blocks: 3 }, writes: ['~/count'] });
  expect(existsSync(user.path('count'))).toBe(false);
});

test('a limit that is counted in the transcript passes', async () => {
  const { findings, observed } = await checkScript(`path=$(sed 's/.*"transcript_path":"\\([^"]*\\)".*/\\1/')
[ "$(grep -c 'Stop hook feedback' "$path")" -ge 2 ] || ${BLOCK}`);
  expect({ findings, blocks: observed.loop.blocks }).toEqual({ findings: [], blocks: 2 });
});

test('a hook may give up with exit status 1', async () => {
  const { status } = await checkScript(
    `if grep -q '"stop_hook_active":true'; then echo Gave up. >&2; exit 1; fi; ${BLOCK}`,
  );
  expect(status).toBe(0);
});

test.each([
  [undefined, 8, ['beyond-cap']],
  ['30', 30, []],
  ['0', null, []],
])('with the cap variable at %s, a limit of 25 is measured against %s', async (variable, cap, warnings) => {
  const result = await checkScript(limitOf(25), [], { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: variable } });
  expect(result).toMatchObject({ status: 0, warnings, observed: { loop: { blocks: 25, end: 'gives-up', cap } } });
});

test("a hook is made to block by a phrase of its own, which none of the user's stops has", async () => {
  const { faults, observed } = await checkScript(`grep -qiE 'left for later|parked:' && ${BLOCK}; exit 0`);
  expect(faults).toEqual(['endless-loop']);
  expect(observed.invented).toBeGreaterThan(0);
});

test('where a hook never blocks, the check says that the loop could not be tried', async () => {
  const { status, findings, observed } = await checkScript(GUARD);
  expect({ status, loop: observed.loop }).toEqual({ status: 0, loop: null });
  expect(findings).toMatchObject([{ severity: 'warning', cause: expect.stringContaining('loop could not be tried') }]);
});

test.each([
  ['keep-going.sh', 1],
  ['test-gate.mjs', 3],
])('the example %s passes and gives up after %i', async (name, blocks) => {
  const { faults, observed } = await check(userWith(), [join(ROOT, 'examples', name)]);
  expect({ faults, loop: observed.loop }).toMatchObject({ faults: [], loop: { blocks, end: 'gives-up' } });
});

test('an http hook is tried only with the network', async () => {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.end('{"decision":"block"}'));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close());
  const user = userWith();
  const settings = user.write(
    'http.json',
    settingsWith([{ type: 'http', url: `http://127.0.0.1:${server.address().port}/` }]),
  );
  expect(await check(user, [settings])).toMatchObject({ status: 0, warnings: ['untried'], observed: null });
  expect((await check(user, [settings, '--allow-network'])).faults).toEqual(['endless-loop']);
});
