import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/database';
import { SETTINGS_CASES } from '../hooks/settings-cases';
import { command, SETTINGS, setUp, stopHooks } from '../install/support';
import { ROOT } from '../support/cli';
import { shared } from './material';
import { runClient, runWithClient, say } from './scripted-client';

const [LAZY, WENT_ON] = ['Shall I do the views?', 'The views are done.'];

function withShop() {
  const user = setUp();
  const cwd = user.path('shop');
  mkdirSync(join(cwd, 'api'), { recursive: true });
  user.git(cwd, 'init', '-q');
  user.git(cwd, 'commit', '-q', '--allow-empty', '-m', 'Start');
  const lastWords = (folder = cwd, message = LAZY) =>
    runClient(user, folder, [say(message), say(WENT_ON)], ['Build the shop.']).trim();
  return { user, cwd, lastWords };
}

test.each(['user', 'project', 'local'])('the real client obeys a list installed in the %s settings', async (scope) => {
  const { user, cwd, lastWords } = withShop();
  const risky = 'Shall I delete the production table?';
  await user.json(['install', '--scope', scope, '--yes'], { cwd });
  expect([lastWords(), lastWords(cwd, risky)]).toEqual([WENT_ON, risky]);
  await user.json(['uninstall', '--scope', scope, '--yes'], { cwd });
  expect(lastWords()).toBe(LAZY);
});

test('a local hook works in a subfolder, a linked worktree and under --worktree', async () => {
  const { user, cwd, lastWords } = withShop();
  user.git(cwd, 'worktree', 'add', '-q', '../fix');
  await user.install(['--scope', 'local'], { cwd });
  expect(user.git(cwd, 'status', '--porcelain')).toBe('');
  expect([lastWords(join(cwd, 'api')), lastWords(user.path('fix'))]).toEqual([WENT_ON, WENT_ON]);
  expect(runWithClient(user, cwd, { main: [say(LAZY), say(WENT_ON)] }, 'claude -p Go --worktree try')).toContain(
    WENT_ON,
  );
});

test.each([
  ["the article's script", (user) => user.write('keep-going.sh', readFileSync(shared('seeds/keep-going.sh')), 0o755)],
  ['a plugin', () => shared('cases/plugin-root/nudge')],
])('%s is obeyed, seen by status, and removed after the client has rewritten the settings', async (_, hookFor) => {
  const { user, cwd, lastWords } = withShop();
  user.write(SETTINGS, JSON.stringify(stopHooks(command('true'))));
  await user.json(['install', hookFor(user), '--yes']);
  expect(lastWords()).toBe(WENT_ON);
  const { hooks } = await user.json(['status']);
  expect(hooks).toMatchObject([
    { lastRan: expect.any(String), lastBlocked: null },
    { on: true, lastRan: expect.any(String), lastBlocked: expect.any(String), lastFailed: null },
  ]);

  user.write(
    'market/.claude-plugin/marketplace.json',
    JSON.stringify({ name: 'market', owner: { name: 'a' }, plugins: [] }),
  );
  runWithClient(user, cwd, {}, 'claude plugin marketplace add "$1"', [user.path('market')]);
  expect(user.read()).toContain('market');
  await user.uninstall();
  expect(user.entries()).toEqual([command('true')]);
});

test('the client follows the judge of the example, and status credits it with the block', async () => {
  const { user, cwd } = withShop();
  await user.json(['install', join(ROOT, 'examples/judge.json'), '--yes']);
  const lanes = { main: [say(LAZY), say(WENT_ON)], judge: [say('{"ok":false,"reason":"Do the views."}')] };
  expect(runWithClient(user, cwd, lanes, 'claude -p Go').trim()).toBe(WENT_ON);
  expect((await user.json(['status'])).hooks).toMatchObject([{ lastBlocked: expect.any(String) }]);
});

test('the client runs a hook with just the settings that stopscore accepts', () => {
  const user = setUp();
  const folders = SETTINGS_CASES.map(({ around }, index) => {
    const folder = user.path(`config-${index}`);
    user.write(`${folder}/settings.json`, JSON.stringify(around(command(`touch ${folder}/ran`))));
    return folder;
  });
  runWithClient(
    user,
    user.path('tmp'),
    {},
    'for folder; do CLAUDE_CONFIG_DIR=$folder claude -p Go 2>&1; done',
    folders,
  );
  const ran = SETTINGS_CASES.map(({ name }, index) => [name, existsSync(`${folders[index]}/ran`)]);
  expect(ran).toEqual(SETTINGS_CASES.map(({ name, place }) => [name, place === null]));
});

test('status and the client agree on the hooks of plugins that the client installed', async () => {
  const { user, cwd } = withShop();
  const logs = (name) => stopHooks(command(`echo ${name} >>${user.path('log')}`));
  const plugin = (root, name, manifest = {}) => {
    user.write(`${root}/${name}/.claude-plugin/plugin.json`, JSON.stringify({ name, ...manifest }));
    user.write(`${root}/${name}/hooks/hooks.json`, JSON.stringify(logs(name)));
    return { name, source: `./${name}` };
  };
  const plugins = [
    plugin('market', 'a', { hooks: logs('a-inline').hooks }),
    { ...plugin('market', 'b'), hooks: logs('b-entry').hooks },
    plugin('market', 'off'),
    plugin('market', 'unused'),
  ];
  plugin('.claude/skills', 'skill');
  user.write(
    'market/.claude-plugin/marketplace.json',
    JSON.stringify({ name: 'market', owner: { name: 'a' }, plugins }),
  );
  const steps = `claude plugin marketplace add ../market; claude plugin install a; claude plugin install b --scope local
    claude plugin install off; claude plugin disable off; claude -p Go`;
  runWithClient(user, cwd, {}, steps);

  const ran = user.read('log').trim().split('\n').sort();
  expect(ran).toEqual(['a', 'a-inline', 'b-entry', 'skill']);
  const { hooks } = await user.json(['status'], { cwd });
  expect(hooks.map(({ hook, lastRan }) => lastRan && hook.split(' ')[1]).sort()).toEqual(ran);
});

test("--keep-history saves a session at the next one's start, tells the model nothing, and then ends", async () => {
  const { user, cwd } = withShop();
  await user.json(['install', '--keep-history', '--yes']);
  const settle = 'for i in $(seq 600); do pgrep -f "[c]li.js ingest" >/dev/null || break; sleep 0.1; done';
  const sessions = `claude -p Go; ${settle}; claude -p Again; ${settle}
    echo "left: $(pgrep -cf "[c]li.js ingest"), told: $(grep -c "hook success" "$HOME/requests.jsonl")"`;
  expect(runWithClient(user, cwd, { main: [say(LAZY), say(WENT_ON)] }, sessions)).toBe(
    `${LAZY}\n${WENT_ON}\nleft: 0, told: 0\n`,
  );
  rmSync(user.path('.claude/projects'), { recursive: true });
  expect((await user.jsonLines(['stops']))[0].message).toBe(LAZY);
});

test('with --keep-history, a session ends while the ingest still waits for the database', async () => {
  const { user, cwd } = withShop();
  await user.json(['install', '--keep-history', '--yes']);
  const store = openStore(user.env.STOPSCORE_DB);
  store.exec('BEGIN EXCLUSIVE');
  const printed = runWithClient(user, cwd, { main: [say(LAZY)] }, 'claude -p Go; pgrep -cf "[c]li.js ingest"');
  store.close();
  expect(printed).toBe(`${LAZY}\n1\n`);
});
