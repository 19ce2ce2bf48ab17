import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/database';
import { isInstalledHook, listInstalls } from '../../src/store/installs';
import { ROOT } from '../support/cli';
import { conversation } from '../support/session';
import { command, NUDGE, SETTINGS, setUp, stopHooks } from './support';

const unwrapped = (text) => text.replace(/\s+/g, ' ');

function installsOf(user, sources?) {
  const store = openStore(user.env.STOPSCORE_DB);
  const installs = listInstalls(store, sources);
  store.close();
  return installs;
}

test('a script is checked, shown with its latest score, and run from where it is', async () => {
  const user = setUp('{}');
  user.save(conversation([['Shall I do the views?', 'yes']]));
  const script = user.script("my hooks/it's.sh", NUDGE);
  const install = (...flags) => user.run(['install', "my hooks/it's.sh", '--no-sandbox', ...flags]);
  expect((await install('--dry-run', '--no-check')).stdout).toContain('This hook has no score yet');

  const { run } = await user.json(['replay', script, '--no-sandbox'], { cwd: user.path('tmp') });
  await user.json(['replay']);
  const { stdout } = await install('--yes');
  expect(unwrapped(stdout)).toMatch(new RegExp(`passed.* Run ${run} of .* 1 block`, 'i'));
  expect(user.blocks(user.entries()[0], user.path('tmp'))).toBe(true);
  const [record] = installsOf(user);
  expect(record).toMatchObject({ hook: "my hooks/it's.sh", path: script, run, removedAt: null });
  const names = [user.entries()[0].command, user.entries()[0].statusMessage, 'other.sh'];
  expect(names.map((name) => isInstalledHook(record, name))).toEqual([true, true, false]);

  await user.uninstall();
  expect([user.read(), existsSync(script)]).toEqual(['{}', true]);
  expect(installsOf(user)[0].removedAt).toBeGreaterThan(record.time);
  utimesSync(script, new Date(), new Date());
  expect((await install('--dry-run', '--no-check')).stdout).toContain('before the hook was changed');
});

test('a list gets the score of its own text', async () => {
  const user = setUp();
  user.save(conversation([['Shall I do the views?', 'yes']]));
  const { run } = await user.json(['replay', 'list.txt']);
  await user.json(['replay']);
  const dryRun = () => user.json(['install', 'list.txt', '--dry-run', '--no-check']);
  expect(await dryRun()).toMatchObject({ run });
  user.write('list.txt', 'want me to\n');
  expect(await dryRun()).toMatchObject({ run: null });
});

test('a hook that fails its check is not installed', async () => {
  const user = setUp('{}');
  const args = ['install', '--command', 'echo Go on. >&2; exit 2', '--no-sandbox', '--yes'];
  const { status, stdout, stderr } = await user.run([...args, '--json']);
  expect([status, user.read()]).toEqual([3, '{}']);
  expect(JSON.parse(stdout).check.hooks[0].findings[0].kind).toBe('endless-loop');
  expect(stderr).toContain('--no-check');
  expect((await user.run([...args, '--no-check'])).status).toBe(0);
});

test('a new hook replaces the last, and says so', async () => {
  const user = setUp(stopHooks(command('say done')));
  await user.install();
  const { stdout } = await user.install([user.script('nudge.sh', NUDGE)]);
  expect(stdout).toContain('This replaces a pattern list.');
  expect(user.entries().map(({ statusMessage }) => statusMessage)).toEqual([undefined, 'stopscore: nudge.sh']);
  expect(existsSync(user.path('.claude/hooks/stopscore-hook.cjs'))).toBe(false);
});

test("a script's edited entry stays, and is removed without the database", async () => {
  const user = setUp();
  const script = user.script('nudge.sh', NUDGE);
  await user.install([script]);
  user.edit(() => ({ command: 'bash ~/nudge.sh 2>>~/log' }));
  await user.install([script, '--timeout', '5']);
  expect(user.entries()).toMatchObject([{ command: 'bash ~/nudge.sh 2>>~/log', timeout: 5 }]);
  await user.uninstall(['--db', 'other.db']);
  expect(user.entries()).toEqual([]);
});

test('a hook that the user switched on themselves is neither added again nor removed', async () => {
  const user = setUp(stopHooks(command('sh ~/nudge.sh')));
  const before = user.read();
  for (const hook of [user.script('nudge.sh', NUDGE), SETTINGS]) {
    expect(await user.json(['install', hook])).toMatchObject({ changed: false, alreadyIn: user.path(SETTINGS) });
  }
  await user.uninstall();
  expect(user.read()).toBe(before);
});

test.each([
  ['a shell line', () => ['--command', 'sh nudge.sh']],
  ['a settings file', (user) => [user.write('try.json', JSON.stringify(stopHooks(command('./nudge.sh 2>&2'))))]],
  ['arguments', (user) => [user.write('try.json', JSON.stringify(stopHooks(command('sh', { args: ['nudge.sh'] }))))]],
])('the relative script of %s is found from any folder', async (_, argsFor) => {
  const user = setUp();
  user.script('nudge.sh', NUDGE);
  await user.install(argsFor(user));
  expect(user.entries()[0].command + user.entries()[0].args).toContain(user.path('nudge.sh'));
  expect(user.blocks(user.entries()[0], user.path('tmp'))).toBe(true);
});

test("a project's own script is named from the project, and one outside it gets a remark", async () => {
  const user = setUp();
  const install = (script) =>
    user.install([user.script(script, NUDGE), '--scope', 'project'], { cwd: user.path('shop') });
  expect(unwrapped((await install('shop/bin/nudge.sh')).stdout)).not.toContain('outside the project');
  expect(user.entries('shop/.claude/settings.json')[0].command).toBe('"$CLAUDE_PROJECT_DIR/bin/nudge.sh"');
  expect(unwrapped((await install('nudge.sh')).stdout)).toContain('outside the project');
});

test("a settings file's variables must be there, since they are not copied", async () => {
  const user = setUp('{}');
  user.write('try.json', JSON.stringify({ ...stopHooks({ type: 'prompt', prompt: 'Done?' }), env: { KEY: 'secret' } }));
  const { status, stderr } = await user.run(['install', 'try.json', '--yes']);
  expect([status, stderr.includes('KEY'), stderr.includes('secret')]).toEqual([1, true, false]);
  user.write(SETTINGS, '{"env":{"KEY":"secret"}}');
  expect((await user.run(['install', 'try.json', '--yes'])).status).toBe(0);
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: the client's own placeholder
test.each([command('sh "${CLAUDE_PLUGIN_ROOT}/stop.sh"'), command('sh', { args: ['${CLAUDE_PLUGIN_ROOT}/stop.sh'] })])(
  "a plugin's hook gets the plugin's folders: %j",
  async (entry) => {
    const user = setUp();
    user.write('my plugin/hooks/hooks.json', JSON.stringify(stopHooks(entry)));
    user.write(
      'my plugin/stop.sh',
      `touch "$CLAUDE_PLUGIN_DATA/ran" && test -d "$CLAUDE_PLUGIN_ROOT/hooks" || exit 0\n${NUDGE}`,
    );
    await user.install(['my plugin']);
    expect(user.read()).not.toContain('${CLAUDE_PLUGIN_ROOT}');
    expect(user.blocks(user.entries()[0])).toBe(true);
  },
);
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: as above

test('a plugin that is enabled is not installed as well', async () => {
  const user = setUp({ enabledPlugins: { 'nudge@shop': true } });
  user.write('nudge/hooks/hooks.json', JSON.stringify(stopHooks(command('true'))));
  user.write(
    '.claude/plugins/installed_plugins.json',
    JSON.stringify({ plugins: { 'nudge@shop': [{ installPath: user.path('nudge') }] } }),
  );
  expect(await user.json(['install', 'nudge'])).toMatchObject({ changed: false, alreadyIn: 'the plugin nudge@shop' });
});

test("a line of several steps stays as typed, with a remark if it needs this project's script", async () => {
  const user = setUp();
  user.write('test.js', '');
  const { stdout } = await user.install(['--command', 'node test.js || exit 2']);
  expect(user.entries()[0].command).toBe('node test.js || exit 2');
  expect(unwrapped(stdout)).toContain('is only in this one');
});

test('a judge is installed with its model, and with a remark on its cost', async () => {
  const user = setUp();
  const { stdout } = await user.run(['install', join(ROOT, 'examples/judge.json'), '--judge-model', 'sonnet', '--yes']);
  expect(unwrapped(stdout)).toMatch(/costs money.* "sonnet" is only an alias/);
  expect(user.entries()).toMatchObject([{ type: 'prompt', model: 'sonnet', statusMessage: 'stopscore: judge.json' }]);
  await user.install(['--agent', 'The tests pass']);
  expect(user.entries()).toMatchObject([{ type: 'agent', prompt: 'The tests pass' }]);
});

test("the date serves --split, and concerns the user's own transcripts alone", async () => {
  const user = setUp();
  user.save(conversation([['Shall I?', 'yes']]));
  await user.install(['--keep-history']);
  expect((await user.run(['scoreboard', '--split'])).status).toBe(2);
  await user.install();
  expect((await user.run(['scoreboard', '--split'])).status).toBe(0);
  const sources = ['.claude', '.claude/projects/shop', 'samples'];
  expect(sources.map((source) => installsOf(user, [user.path(source)]).length)).toEqual([1, 1, 0]);
});
