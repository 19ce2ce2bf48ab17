import { existsSync, mkdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { needs } from '../support/cli';
import { command, SETTINGS, setUp, stopHooks } from './support';

const LOCAL = 'my $hop/.claude/settings.local.json';

/** A repository with a subfolder and a linked worktree. */
function withRepository() {
  const user = setUp();
  const [root, subfolder, worktree] = ['my $hop', 'my $hop/api', 'trees/fix'].map((name) => user.path(name));
  mkdirSync(subfolder, { recursive: true });
  user.git(root, 'init', '-q');
  user.git(root, 'commit', '-q', '--allow-empty', '-m', 'Start');
  user.git(root, 'worktree', 'add', '-q', worktree);
  const install = (scope, cwd) => user.install([user.path('list.txt'), '--scope', scope], { cwd });
  const untracked = () => user.git(root, 'ls-files', '--others', '--exclude-standard').split('\n').filter(Boolean);
  return { user, root, subfolder, worktree, install, untracked };
}

describe.runIf(needs('git'))('in a repository', () => {
  test.each(['root', 'subfolder', 'worktree'])(
    'a local install from its %s works in all of it, unseen by git',
    async (from) => {
      const { user, install, untracked, ...folders } = withRepository();
      await install('local', folders[from]);
      const [entry] = user.entries(LOCAL);
      expect(Object.values(folders).map((cwd) => user.blocks(entry, cwd))).toEqual([true, true, true]);
      expect([untracked(), existsSync(user.path(SETTINGS))]).toEqual([[], false]);

      expect((await user.uninstall([], { cwd: folders[from] })).stdout).toContain('stopscore uninstall --scope local');
      await user.uninstall(['--scope', 'local'], { cwd: folders[from] });
      expect([user.entries(LOCAL), untracked()]).toEqual([[], []]);
    },
  );

  test("git's own list of ignored files gains one line, once", async () => {
    const { user, root, install } = withRepository();
    user.write('my $hop/.git/info/exclude', '*.log');
    await install('local', root);
    await install('local', root);
    expect(user.read('my $hop/.git/info/exclude')).toBe('*.log\n**/.claude/settings.local.json\n');
  });

  test("a project's hook can be committed without its backups, and works in another checkout", async () => {
    const { user, root, worktree, install, untracked } = withRepository();
    user.write('my $hop/.claude/settings.json', '{}');
    await install('project', root);
    expect(untracked()).toEqual(['.claude/hooks/stopscore-hook.cjs', '.claude/settings.json']);
    user.git(root, 'add', '.');
    user.git(worktree, 'checkout', user.git(root, 'write-tree').trim(), '--', '.');
    await user.uninstall(['--scope', 'project'], { cwd: root });
    expect(user.blocks(user.entries('trees/fix/.claude/settings.json')[0], worktree)).toBe(true);
  });

  test.each(['my $hop', 'my $hop/api'])('a local hook that 0.1.0 put in %s is upgraded and removed', async (folder) => {
    const { user, worktree, install, untracked } = withRepository();
    const [file, program] = [`${folder}/.claude/settings.local.json`, '.claude/stopscore/stopscore-hook.cjs'];
    user.write(file, JSON.stringify(stopHooks(command(`node "$CLAUDE_PROJECT_DIR/${program}"`, { timeout: 10 }))));
    user.write(
      `${folder}/${program}`,
      '#!/usr/bin/env node\n// A Stop hook for Claude Code, written by stopscore. To change it\n',
    );

    await install('local', user.path(folder));
    expect([user.entries(file).map((entry) => user.blocks(entry, worktree)), untracked()]).toEqual([[true], []]);
    await user.uninstall(['--scope', 'local'], { cwd: user.path(folder) });
    expect([user.entries(file), existsSync(user.path(folder, program))]).toEqual([[], false]);
  });
});

test.each([{}, { CLAUDE_CONFIG_DIR: '/elsewhere' }])('the home folder has no project scope (%j)', async (env) => {
  const user = setUp('{}');
  const refused = await user.install(['--scope', 'project'], { env });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('Leave out --scope') });
  expect(user.read()).toBe('{}');
});

test('disableAllHooks refuses an install wherever it decides, and is a remark elsewhere', async () => {
  const user = setUp({ disableAllHooks: true });
  const cwd = user.path('shop');
  const install = (scope) => user.run(['install', '--prompt', 'Done?', '--scope', scope, '--dry-run'], { cwd });
  user.write('shop/.claude/settings.json', '{}');
  expect((await install('project')).stderr).toContain(`${user.path(SETTINGS)} sets "disableAllHooks"`);

  user.write('shop/.claude/settings.local.json', '{"disableAllHooks":false}');
  expect([(await install('project')).status, (await install('user')).status]).toEqual([0, 1]);

  user.write(SETTINGS, '{}');
  user.write('shop/.claude/settings.local.json', '{"disableAllHooks":true}');
  expect(await install('user')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/not\s+run\s+in\s+this\s+project/),
  });
});
