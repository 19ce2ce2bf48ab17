import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprint, look, Project } from '../support/project';
import { FILES } from './expectations';

const twoStops = (files = FILES) => new Project(files).prompt().edit('cart.js', 'one', 'uno').stop().prompt().stop();

test('the live project and its .git are not touched', async () => {
  const project = new Project(FILES).put('node_modules/a/index.js', 'a').prompt().edit('cart.js', 'one', '1');
  project.bash('git add -A').stop().prompt().bash('git commit -m Cart').stop();
  const before = fingerprint(project.root);
  const workspace = await project.open();
  for (const index of [0, 1]) expect((await workspace.at(index)).fidelity).toBe('exact');
  expect(fingerprint(project.root)).toEqual(before);
});

test("the hook's state lasts and stays out of git status, and its changes to sources are undone", async () => {
  const project = twoStops();
  const workspace = await project.open();
  await workspace.at(0);
  const hook = 'echo 1 | tee .claude/count .git/count tries.txt made.js cart.js; rm -r src; git commit -qam Hook';
  project.outside(hook, workspace.root);
  await workspace.at(1);
  const [truth] = project.truths;
  expect(look(workspace.root)).toEqual({
    git: truth.git,
    files: { ...truth.files, '.claude/count': '1\n', 'tries.txt': '1\n' },
  });
  expect(existsSync(join(workspace.root, '.git/count'))).toBe(true);
});

test('only what changed is written, and with a time in a later second', async () => {
  const project = twoStops().prompt().edit('cart.js', 'uno', 'one').stop();
  const workspace = await project.open();
  const seconds = [];
  for (const index of [0, 1, 2]) {
    await workspace.at(index);
    seconds.push(['cart.js', 'src/tax.js'].map((path) => statSync(join(workspace.root, path)).mtimeMs / 1000));
  }
  expect(seconds[1]).toEqual(seconds[0]);
  expect(seconds[2][1]).toBe(seconds[0][1]);
  expect(Math.floor(seconds[2][0])).toBeGreaterThan(Math.floor(seconds[0][0]));
});

test("the hook's own files are today's and leave the tree clean", async () => {
  const project = new Project({ ...FILES, '.claude/hooks/gate.sh': 'old', 'check.sh': 'old' }).prompt().stop();
  for (const path of ['.claude/hooks/gate.sh', '.claude/hooks/lib [1].sh', 'check.sh', 'new.sh'])
    project.put(path, 'today');
  const file = (to, fallback) => ({ from: join(project.root, to), to, fallback });
  const [{ look }] = await project.rebuild({
    hookFiles: [file('.claude/hooks'), file('check.sh', true), file('new.sh', true)],
  });
  expect(look.git).toBe(project.truths[0].git);
  expect(look.files).toMatchObject({
    '.claude/hooks/gate.sh': 'today',
    '.claude/hooks/lib [1].sh': 'today',
    'check.sh': 'old',
    'new.sh': 'today',
  });
});

test('no recorded path or symlink leads a write out of the workspace, and no recorded command runs', async () => {
  const project = new Project(FILES);
  const outside = project.user.path('outside');
  project
    .outside(
      'mkdir ../outside && ln -s "$HOME/outside" out && ln -s .git meta && ln -s loop loop && git add -A && git commit -qm Links',
    )
    .prompt();
  for (const path of [
    '../outside/a',
    '../../../outside/b',
    'out/c',
    'meta/config',
    '.git/config',
    'src/../.GIT/config',
    'loop/d',
    'nul\0',
  ]) {
    project.session.tool('Write', { file_path: `${project.root}/${path}`, content: 'escaped' });
  }
  project.session.tool('Bash', { command: `touch ${outside}/ran; cp cart.js out/e` }, { stdout: '' });
  const workspace = await project.stop().open();
  expect((await workspace.at(0)).fidelity).toBe('doubtful');
  expect(readdirSync(outside)).toEqual([]);
  expect(project.run('grep -rl escaped .', project.user.path('tmp')).stdout).toBe('');
});

test('symlinks that the hook leaves behind are not followed', async () => {
  const project = twoStops().prompt().write('src/new.js', 'n\n').stop();
  project.user.write('outside/tax.js', 'precious');
  const before = fingerprint(project.user.path('outside'));
  const workspace = await project.open();
  await workspace.at(0);
  project.outside(
    'rm -rf src .git cart.js && for each in src .git; do ln -s ~/outside $each; done; ln -s ~/outside/tax.js cart.js',
    workspace.root,
  );
  await workspace.at(2);
  expect(fingerprint(project.user.path('outside'))).toEqual(before);
  expect(look(workspace.root)).toEqual(project.truths[2]);
});

test("no git filter or hook runs, whether the user's or one that the candidate set up", async () => {
  const project = twoStops({ ...FILES, '.gitattributes': '* filter=spy\n' });
  const spy = project.user.script('spy.sh', `touch ${project.user.path('ran')}; cat`);
  const configure = `for key in filter.spy.smudge filter.spy.clean core.fsmonitor; do git config $key ${spy}; done
    mkdir -p .git/hooks && for hook in post-checkout post-index-change; do cp ${spy} .git/hooks/$hook; done`;
  const workspace = await project.outside(configure).open();
  await workspace.at(0);
  project.outside(`${configure}; rm src/tax.js`, workspace.root);
  expect((await workspace.at(1)).fidelity).toBe('exact');
  expect(existsSync(project.user.path('ran'))).toBe(false);
});
