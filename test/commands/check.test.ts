import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLOCK, check, GUARD } from '../check/support';
import { createUser } from '../support/cli';
import { SANDBOX_FLAGS, settingsWith, userWith } from '../support/replay';

const hooksOf = (...commands) => commands.map((command) => ({ type: 'command', command }));
const HEALTHY = `${GUARD}; ${BLOCK}`;

test("with no argument, it tries each hook of the user's, the project's and the local settings once", async () => {
  const user = userWith();
  const files = [
    user.write('.claude/settings.json', settingsWith([{ type: 'prompt', prompt: 'Done?' }, ...hooksOf(HEALTHY)])),
    user.write('project/.claude/settings.json', settingsWith(hooksOf(HEALTHY))),
    user.write(
      'project/.claude/settings.local.json',
      settingsWith(hooksOf('exit 2'), { env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '2' } }),
    ),
  ];
  user.write('project/src/index.js', '');
  const { status, result } = await check(user, [], { cwd: user.path('project/src') });
  expect(status).toBe(3);
  expect(result.hooks).toMatchObject([
    { settings: files[0], ok: true, observed: null },
    { settings: files[1], ok: true, observed: { loop: { cap: 2 } } },
    { settings: files[2], ok: false },
  ]);
});

test('invalid settings are a fault with a line number, and the other files are still tried', async () => {
  const user = userWith();
  user.write('.claude/settings.json', '{\n"hooks": {},\n}');
  user.write('project/.claude/settings.json', `\uFEFF${settingsWith(hooksOf(HEALTHY)).replaceAll('\n', '\r\n')}`);
  const { status, result } = await check(user, []);
  expect(status).toBe(3);
  expect(result).toMatchObject({
    findings: [{ kind: 'invalid-settings', cause: expect.stringContaining('line 3') }],
    hooks: [{ ok: true }],
  });
});

test('disableAllHooks is a fault unless a later file overrides it', async () => {
  const user = userWith();
  user.write('.claude/settings.json', settingsWith(hooksOf(HEALTHY), { disableAllHooks: true }));
  expect((await check(user, [])).faults).toEqual(['disabled-settings']);
  user.write('project/.claude/settings.local.json', '{"disableAllHooks":false}');
  expect((await check(user, [])).faults).toEqual([]);
});

test('having no hook to check never passes', async () => {
  const user = userWith();
  expect(await check(user, [])).toMatchObject({ status: 1, stderr: expect.stringContaining('no Stop hook') });
  expect((await check(user, [user.write('flat.json', '{"Stop":[]}')])).faults).toEqual(['no-hooks']);
});

test('a pattern list is tried as the hook that it exports to', async () => {
  const user = userWith();
  const { findings, observed } = await check(user, [user.write('list.txt', 'shall i\n')]);
  expect({ findings, blocks: observed.loop.blocks }).toEqual({ findings: [], blocks: 1 });
});

test('with no history it runs on the samples, and stores nothing', async () => {
  const user = createUser();
  expect(await check(user, ['--command', HEALTHY])).toMatchObject({ status: 0, result: { samples: true } });
  expect(existsSync(user.env.STOPSCORE_DB)).toBe(false);
  expect((await check(user, ['--command', HEALTHY, '--from', 'mistyped'])).status).toBe(1);
});

test("the text gives each cause and fix, and nothing of a hook's that a terminal would act on", async () => {
  const command = String.raw`printf '\033[2JChecking\n'; ${BLOCK}`;
  const { status, stdout } = await userWith().run(['check', '--command', command, ...SANDBOX_FLAGS]);
  expect(status).toBe(3);
  expect(stdout).toMatch(/FAULT +The client would lose.*Output +Checking.*Fix +Send log lines.*Failed: 1 fault\./s);
  expect(stdout).not.toContain('\u001b');
});
