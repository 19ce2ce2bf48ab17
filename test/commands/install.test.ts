import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withEntry, withoutEntry } from '../../src/install/entry';
import { openStore } from '../../src/store/database';
import { listInstallTimes } from '../../src/store/installs';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';

const SETTINGS = '.claude/settings.json';
const OTHERS =
  '{"env": {"KEY": "secret"},   "hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]}, "n": 1.50}';

function setUp(settings) {
  const user = createUser();
  if (settings !== undefined) user.write(SETTINGS, settings, 0o600);
  const list = user.write('list.txt', 'shall i\n');
  return {
    ...user,
    read: (name = SETTINGS) => readFileSync(user.path(name), 'utf8'),
    install: (...flags) => user.run(['install', list, ...flags]),
  };
}

const commandsIn = (text) => JSON.parse(text).hooks.Stop.flatMap(({ hooks }) => hooks.map(({ command }) => command));

function callHook(command, env) {
  const input = JSON.stringify({ stop_hook_active: false, last_assistant_message: 'Shall I do the views?' });
  return JSON.parse(spawnSync('sh', ['-c', command], { input, env, encoding: 'utf8' }).stdout).decision;
}

test('install shows the change, backs up, and adds a hook that works beside the others', async () => {
  const user = setUp(OTHERS);
  const { stdout } = await user.install('--yes');
  expect(stdout).toMatch(/^\+ +"command": "node .*stopscore-hook\.cjs/m);
  expect(stdout).not.toContain('secret');
  const [other, ours] = commandsIn(user.read());
  expect([other, callHook(ours, user.env)]).toEqual(['say done', 'block']);
  const backup = `.claude/${readdirSync(user.path('.claude')).find((name) => name.endsWith('.bak'))}`;
  expect(user.read(backup)).toBe(OTHERS);
  for (const name of [SETTINGS, backup]) expect(statSync(user.path(name)).mode & 0o777).toBe(0o600);
});

test.each([
  ['one line', OTHERS],
  ['CRLF, tabs and a byte-order mark', '\uFEFF{\r\n\t"model": "opus"\r\n}\r\n'],
  ['an empty list of hooks', '{\n  "hooks": { "Stop": [ ] }\n}'],
])('uninstall gives back the very bytes of settings with %s', async (_, settings) => {
  const user = setUp(settings);
  await user.install('--yes');
  expect(user.read()).toContain('stopscore-hook');
  expect((await user.run(['uninstall', '--yes'])).status).toBe(0);
  expect(user.read()).toBe(settings);
  expect(readdirSync(user.path('.claude/hooks'))).toEqual([]);
  expect(await user.json(['uninstall'])).toMatchObject({ changed: false });
});

test('uninstall keeps what was added after install', async () => {
  const user = setUp();
  await user.install('--yes');
  const settings = JSON.parse(user.read());
  settings.hooks.Stop[0].hooks.push({ type: 'command', command: 'say done' });
  user.write(SETTINGS, JSON.stringify({ ...settings, model: 'opus' }));
  await user.run(['uninstall', '--yes']);
  expect(user.read()).toBe('{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]},"model":"opus"}');
});

test('a repeat changes nothing and keeps the date, and another list replaces the hook', async () => {
  const user = setUp();
  const first = await user.json(['install', 'list.txt', '--yes']);
  expect(await user.json(['install', 'list.txt'])).toEqual({ ...first, changed: false });
  const other = await user.json(['install', '--yes']);
  expect(other.since > first.since).toBe(true);
  expect(commandsIn(user.read())).toHaveLength(1);
});

test('nothing is written without agreement, on a dry run, or for a bad list', async () => {
  const user = setUp(OTHERS);
  expect(await user.install()).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  expect((await user.install('--dry-run', '--yes')).status).toBe(0);
  expect((await user.run(['install', 'missing.yaml', '--yes'])).status).toBe(1);
  expect([readdirSync(user.path('.claude')), user.read()]).toEqual([['settings.json'], OTHERS]);
});

test.each([
  ['{\n  "model": "opus",\n}', 'not valid JSON (line 3'],
  ['[]', 'the top level is not an object'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop is not a list'],
])('%j is refused untouched', async (settings, cause) => {
  const user = setUp(settings);
  expect(await user.install('--yes')).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect([readdirSync(user.path('.claude')), user.read()]).toEqual([['settings.json'], settings]);
});

test("a file of the user's own in the hook's place is neither replaced nor removed", async () => {
  const user = setUp();
  user.write('.claude/hooks/stopscore-hook.cjs', 'mine');
  expect((await user.install('--yes')).stderr).toContain('was not written by stopscore');
  await user.run(['uninstall', '--yes']);
  expect(user.read('.claude/hooks/stopscore-hook.cjs')).toBe('mine');
});

test.each([true, false])('a symlink is followed (its file exists: %s)', async (exists) => {
  const user = setUp();
  for (const folder of ['.claude', 'dotfiles']) mkdirSync(user.path(folder));
  if (exists) user.write('dotfiles/claude.json', '{}');
  symlinkSync('../dotfiles/claude.json', user.path(SETTINGS));
  await user.install('--yes');
  expect(lstatSync(user.path(SETTINGS)).isSymbolicLink()).toBe(true);
  expect(commandsIn(user.read('dotfiles/claude.json'))).toHaveLength(1);
});

test.each([
  ['project', 'settings.json', ['hooks/stopscore-hook.cjs', 'settings.json']],
  ['local', 'settings.local.json', ['settings.local.json']],
])("the %s scope writes the project's %s, and keeps backups out of git", async (scope, name, seenByGit) => {
  const user = setUp();
  const cwd = user.path('my $hop');
  user.write(`my $hop/.claude/${name}`, '{}');
  await user.run(['install', '../list.txt', '--scope', scope, '--yes'], { cwd });
  expect(callHook(commandsIn(user.read(`my $hop/.claude/${name}`))[0], { ...user.env, CLAUDE_PROJECT_DIR: cwd })).toBe(
    'block',
  );
  const untracked = spawnSync('sh', ['-c', 'git init -q; git ls-files -o --exclude-standard'], { cwd, env: user.env });
  expect(String(untracked.stdout)).toBe(seenByGit.map((path) => `.claude/${path}\n`).join(''));
  expect(existsSync(user.path(SETTINGS))).toBe(false);
  expect((await user.run(['uninstall'], { cwd })).stdout).toContain(`stopscore uninstall --scope ${scope}`);
});

test("the date serves --split, and concerns the user's own transcripts alone", async () => {
  const user = setUp();
  user.save(conversation([['Shall I?', 'yes']]));
  expect((await user.run(['scoreboard', '--split'])).status).toBe(2);
  await user.install('--yes');
  expect((await user.run(['scoreboard', '--split'])).status).toBe(0);
  const store = openStore(user.env.STOPSCORE_DB);
  const counts = ['.claude', '.claude/projects/shop', 'samples'].map(
    (source) => listInstallTimes(store, [user.path(source)]).length,
  );
  expect(counts).toEqual([1, 1, 0]);
  store.close();
});

test('in any settings, adding the hook and removing it again leaves every byte', () => {
  const command = 'node "/home/dev/.claude/hooks/stopscore-hook.cjs"';
  const hooks = fc.constantFrom(undefined, { PreToolUse: [] }, { Stop: [{ hooks: [] }], Notification: [] });
  const property = fc.property(fc.jsonValue(), hooks, fc.constantFrom(0, 2, '\t'), (other, events, indent) => {
    const text = JSON.stringify({ other, hooks: events }, null, indent);
    const installed = withEntry(text, command, 'settings.json');
    expect(commandsIn(installed)).toEqual([command]);
    expect(withoutEntry(installed, 'settings.json')).toBe(text);
  });
  fc.assert(property, { seed: 5 });
});
