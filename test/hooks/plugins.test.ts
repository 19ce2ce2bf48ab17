import { expect, onTestFinished, test, vi } from 'vitest';
import { pluginRootOf, readPlugin } from '../../src/hooks/plugins';
import { readSettingsInForce, whySilenced } from '../../src/hooks/settings-in-force';
import { command, NUDGE, stopHooks } from '../install/support';
import { createUser } from '../support/cli';

function setUp() {
  const user = createUser();
  vi.stubEnv('CLAUDE_CONFIG_DIR', user.env.CLAUDE_CONFIG_DIR);
  onTestFinished(() => void vi.unstubAllEnvs());
  const json = (name, value) => user.write(name, JSON.stringify(value));
  const plugin = (root, line, manifest = {}) => {
    json(`${root}/.claude-plugin/plugin.json`, { name: root.split('/').at(-1), ...manifest });
    json(`${root}/hooks/hooks.json`, stopHooks(command(line)));
    return user.path(root);
  };
  return { ...user, json, plugin, inForce: () => readSettingsInForce(user.path('shop'), user.path('managed')) };
}

const labelsOf = ({ hooks }) => hooks.map(({ label }) => label);

test('a plugin is found from its folder or any of its hook files, and has all of their hooks once', async () => {
  const user = setUp();
  const declared = ['./more.json', './hooks/hooks.json', stopHooks(command('c')).hooks];
  const root = user.plugin('my.nudge', 'a', { hooks: declared });
  user.json('my.nudge/more.json', stopHooks(command('b')));
  const paths = ['', '/hooks/hooks.json', '/more.json', '/.claude-plugin/plugin.json'];
  expect(paths.map((path) => pluginRootOf(root + path))).toEqual(paths.map(() => root));
  const others = [user.home, user.json('my.nudge/other.json', {}), user.json('.claude/hooks/hooks.json', {})];
  expect(others.map(pluginRootOf)).toEqual([undefined, undefined, undefined]);

  const plugin = await readPlugin(root);
  expect(labelsOf(plugin)).toEqual(['a', 'b', 'c']);
  expect(plugin).toMatchObject({
    id: 'my.nudge@inline',
    dataFolder: user.path('.claude/plugins/data/my-nudge-inline'),
  });
});

test("the last settings file decides whether a plugin is on, and the project's own install is the one that runs", async () => {
  const user = setUp();
  user.json('.claude/plugins/installed_plugins.json', {
    plugins: {
      'a@shop': [
        { installPath: user.plugin('cache/a2', 'a2'), projectPath: user.path('shop') },
        { installPath: user.plugin('cache/a3', 'a3'), projectPath: user.path('blog') },
        { installPath: user.plugin('cache/a1', 'a1') },
      ],
      'b@shop': [{ installPath: user.plugin('cache/b', 'b') }],
      'c@shop': [{ installPath: user.plugin('cache/c', 'c') }],
      'old@shop': { installPath: user.plugin('cache/old', 'old') },
    },
  });
  user.json('.claude/settings.json', {
    enabledPlugins: { 'a@shop': true, 'b@shop': true, 'old@shop': true, 'gone@shop': true },
  });
  user.json('shop/.claude/settings.local.json', { enabledPlugins: { 'b@shop': false } });
  expect((await user.inForce()).plugins.flatMap(labelsOf).sort()).toEqual(['a2', 'old']);
  expect((await readPlugin(user.path('cache/c'))).dataFolder).toBe(user.path('.claude/plugins/data/c-shop'));
});

test.each([
  [{ allowManagedHooksOnly: true }, false],
  [{ disableAllHooks: true }, true],
])("managed settings with %j silence the user's hooks (their own too: %s)", async (managed, silencesOwn) => {
  const user = setUp();
  user.json('.claude/settings.json', { disableAllHooks: false });
  const path = user.json('managed/managed-settings.d/10-hooks.json', managed);
  const { files } = await user.inForce();
  expect(whySilenced(files, 'user')).toBe(`${path} sets "${Object.keys(managed)}"`);
  expect(whySilenced(files, 'managed') !== undefined).toBe(silencesOwn);
});

test('check finds the hook of an enabled plugin, and takes its folder or its hooks.json', async () => {
  const user = setUp();
  const root = user.plugin('cache/nudge', 'sh "$CLAUDE_PLUGIN_ROOT/stop.sh"');
  user.write('cache/nudge/stop.sh', NUDGE);
  user.json('.claude/plugins/installed_plugins.json', { plugins: { 'nudge@shop': [{ installPath: root }] } });
  const check = (...args) => user.run(['check', ...args, '--no-sandbox', '--json']);
  expect((await check()).stderr).toContain('There is no Stop hook');

  user.json('.claude/settings.json', { enabledPlugins: { 'nudge@shop': true } });
  for (const args of [[], [root], ['cache/nudge/hooks/hooks.json']]) {
    const { ok, hooks } = JSON.parse((await check(...args)).stdout);
    expect([ok, hooks]).toMatchObject([true, [{ settings: root, observed: { loop: { end: 'gives-up' } } }]]);
  }
  user.json('cache/nudge/hooks/hooks.json', stopHooks(command('true', { timeout: '5' })));
  expect(JSON.parse((await check()).stdout).findings).toMatchObject([{ kind: 'invalid-settings' }]);
});

test('check reports a settings file that the client skips whole', async () => {
  const user = setUp();
  const path = user.json('.claude/settings.json', { ...stopHooks(command('true')), statusLine: 'x.sh' });
  for (const args of [[], [path]]) {
    const { status, stdout } = await user.run(['check', ...args, '--json']);
    expect([status, JSON.parse(stdout).findings]).toMatchObject([
      3,
      [{ cause: expect.stringContaining('statusLine') }],
    ]);
  }
});
