import { lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPlan } from '../../src/install/apply';
import { EVENTS, installedEntries, withEntries, withoutEntries } from '../../src/install/settings-text';
import { hasTerminal, runOnTerminal } from '../support/terminal';
import { command, SETTINGS, setUp, stopHooks } from './support';

const OTHERS =
  '{"env": {"KEY": "secret"},   "hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]}, "n": 1.50}';
const PROGRAM = '.claude/hooks/stopscore-hook.cjs';

test('install shows the change, backs up, and adds a hook that works beside the others', async () => {
  const user = setUp(OTHERS);
  const { stdout } = await user.run(['install', 'list.txt', '--yes']);
  expect(stdout).toMatch(/^\+ +"command": "node .*stopscore-hook\.cjs/m);
  expect(stdout).toContain('The check passed');
  expect(stdout).not.toContain('secret');
  const [other, ours] = user.entries();
  expect([other.command, user.blocks(ours)]).toEqual(['say done', true]);
  const backup = `.claude/${readdirSync(user.path('.claude')).find((name) => name.endsWith('.bak'))}`;
  expect(user.read(backup)).toBe(OTHERS);
  for (const name of [SETTINGS, backup]) expect(statSync(user.path(name)).mode & 0o777).toBe(0o600);
});

test.each([
  ['one line', OTHERS],
  ['CRLF, tabs and a byte-order mark', '\uFEFF{\r\n\t"model": "opus"\r\n}\r\n'],
  ['empty lists of hooks', '{\n  "hooks": { "Stop": [ ], "SessionStart": [] }\n}'],
])('uninstall gives back the very bytes of settings with %s', async (_, settings) => {
  const user = setUp(settings);
  await user.install(['--keep-history']);
  await user.install();
  expect(user.read()).toContain('stopscore-hook');
  expect((await user.uninstall()).status).toBe(0);
  expect(user.read()).toBe(settings);
  expect(readdirSync(user.path('.claude/hooks'))).toEqual([]);
  expect(await user.json(['uninstall'])).toMatchObject({ changed: false });
});

test('uninstall keeps what was added after install', async () => {
  const user = setUp('{}');
  await user.install();
  user.write(SETTINGS, JSON.stringify({ ...stopHooks(...user.entries(), command('say done')), model: 'opus' }));
  await user.uninstall();
  expect(user.read()).toBe('{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]},"model":"opus"}');
});

test('a repeat changes nothing and keeps the date, and another list replaces the hook', async () => {
  const user = setUp();
  const first = await user.json(['install', 'list.txt', '--yes', '--no-check']);
  expect(await user.json(['install', 'list.txt'])).toEqual({ ...first, changed: false });
  const other = await user.json(['install', '--yes', '--no-check']);
  expect(other.since > first.since).toBe(true);
  expect(user.entries()).toHaveLength(1);
});

test.each([
  ['a full path to node', ({ command }) => ({ command: command.replace('node', process.execPath) })],
  ['a log', ({ command }) => ({ command: `${command} 2>>"$HOME/log"`, timeout: 20 })],
  ['a path from the home folder', () => ({ command: `LANG=C node ~/${PROGRAM}` })],
  ['a shell of its own', ({ command }) => ({ command: `/bin/sh -c '${command.replaceAll('"', '')}'` })],
  ['arguments', ({ command }) => ({ command: 'node', args: [command.split('"')[1]] })],
])('an entry that was given %s stays at the next install, and goes at uninstall', async (_, change) => {
  const user = setUp();
  await user.install();
  user.edit(change);
  const edited = user.read();
  expect(await user.install([])).toMatchObject({ status: 0 });
  expect([user.read(), user.blocks(user.entries()[0])]).toEqual([edited, true]);
  await user.uninstall();
  expect([user.entries(), readdirSync(user.path('.claude/hooks'))]).toEqual([[], []]);
});

test.each([
  ['names a folder that has moved', { command: 'node "/old/.claude/hooks/stopscore-hook.cjs" 2>>log' }, / 2>>log$/],
  ['names the project, in the user settings', { command: `node "$CLAUDE_PROJECT_DIR/${PROGRAM}"` }, /cjs"$/],
  ['has a field that the client refuses', { timeout: '10' }, /cjs"$/],
])('install mends an entry that %s', async (_, change, ending) => {
  const user = setUp();
  await user.install();
  user.edit(() => change);
  await user.install();
  expect(user.entries()).toEqual([command(expect.stringMatching(ending), { timeout: 10 })]);
  expect(user.blocks(user.entries()[0], user.path('tmp'))).toBe(true);
});

test('uninstall leaves the program while another entry runs it, and leaves a list that the user exported', async () => {
  const user = setUp();
  await user.install();
  const others = {
    ...stopHooks(command('node ~/bin/stopscore-hook.cjs')).hooks,
    SubagentStop: [{ hooks: user.entries() }],
  };
  user.write(SETTINGS, JSON.stringify({ hooks: { ...others, Stop: [...others.Stop, { hooks: user.entries() }] } }));
  await user.uninstall();
  expect(JSON.parse(user.read()).hooks).toEqual(others);
  expect(user.blocks(others.SubagentStop[0].hooks[0])).toBe(true);
});

test("uninstall leaves the program while a script of the user's starts it", async () => {
  const user = setUp();
  await user.install();
  user.edit(({ command }) => ({ command: user.script('wrapper.sh', command) }));
  await user.uninstall();
  expect(user.blocks(user.entries()[0])).toBe(true);
});

test('nothing is written without agreement, on a dry run, or for a bad list', async () => {
  const user = setUp(OTHERS);
  expect(await user.run(['install', '--no-check'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await user.install(['--dry-run'])).status).toBe(0);
  expect((await user.install(['missing.yaml'])).status).toBe(1);
  expect([readdirSync(user.path('.claude')), user.read()]).toEqual([['settings.json'], OTHERS]);
});

test.runIf(hasTerminal)('on a terminal, the answer to the question decides', async () => {
  const user = setUp('{}');
  await runOnTerminal(user, ['install', 'list.txt', '--no-check'], 'Switch on list.txt?', 'n\n');
  expect(user.read()).toBe('{}');
  await runOnTerminal(user, ['install', 'list.txt', '--no-check'], 'Switch on list.txt?', 'y\n');
  expect(user.entries()).toHaveLength(1);
});

test.each([
  ['{\n  "model": "opus",\n}', 'not valid JSON (line 3'],
  ['[]', 'the top level is not an object'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop is not a list'],
  ['{"cleanupPeriodDays": 0}', 'cleanupPeriodDays must be a whole number of days from 1'],
  ['{"disableAllHooks": true}', 'sets "disableAllHooks"'],
])('%j is refused untouched', async (settings, cause) => {
  const user = setUp(settings);
  for (const args of [['list.txt'], ['list.txt', '--keep-history']]) {
    expect(await user.run(['install', ...args, '--yes'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  }
  expect([readdirSync(user.path('.claude')), user.read()]).toEqual([['settings.json'], settings]);
});

test('settings that changed while the user was asked are left alone', () => {
  const user = setUp('{"model":"opus"}');
  const settings = { path: user.path(SETTINGS), before: '{}', after: '{"hooks":{}}' };
  expect(() => applyPlan({ target: { scope: 'user', settings: settings.path }, settings })).toThrow(
    'changed meanwhile',
  );
  expect(user.read()).toBe('{"model":"opus"}');
});

test('uninstall also works on settings that the client skips', async () => {
  const user = setUp({ cleanupPeriodDays: 0 });
  await user.install();
  expect(user.entries()).toHaveLength(1);
  await user.uninstall();
  expect(user.read()).toBe('{"cleanupPeriodDays":0}');
});

test("a file of the user's own in the program's place is neither replaced nor removed", async () => {
  const user = setUp();
  user.write(PROGRAM, 'mine');
  expect((await user.install()).stderr).toContain('was not written by stopscore');
  await user.uninstall();
  expect(user.read(PROGRAM)).toBe('mine');
});

test.each([true, false])('a symlink is followed (its file exists: %s)', async (exists) => {
  const user = setUp();
  for (const folder of ['.claude', 'dotfiles']) mkdirSync(user.path(folder));
  if (exists) user.write('dotfiles/claude.json', '{}');
  symlinkSync('../dotfiles/claude.json', user.path(SETTINGS));
  await user.install();
  expect(lstatSync(user.path(SETTINGS)).isSymbolicLink()).toBe(true);
  expect(user.entries('dotfiles/claude.json')).toHaveLength(1);
});

test('in any settings, adding entries and removing them again leaves every byte', () => {
  const entries = [command('a', { statusMessage: 'stopscore: a' }), command('node hooks/stopscore-hook.cjs')];
  const hooks = fc.constantFrom(undefined, { PreToolUse: [] }, { Stop: [{ hooks: [] }], Notification: [] });
  const layout = fc.constantFrom(0, 2, '\t');
  const property = fc.property(
    fc.jsonValue(),
    hooks,
    layout,
    fc.constantFrom(...EVENTS),
    (other, events, indent, event) => {
      const text = JSON.stringify({ other, hooks: events }, null, indent);
      const installed = withEntries(text, event, entries, 'settings.json');
      expect(JSON.parse(installed).hooks[event].at(-1).hooks).toEqual(installedEntries(installed, event));
      expect(installedEntries(installed, event)).toEqual(entries);
      expect(withoutEntries(installed, event)).toBe(text);
    },
  );
  fc.assert(property, { seed: 5 });
});
