import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../support/project';
import { expectRebuilt, FILES } from './expectations';

const FORGET_REFLOG = 'git reflog expire --expire=all --all';
const HAS_REFTABLE = spawnSync('git', ['init', '-h'], { encoding: 'utf8' }).stdout.includes('ref-format');
const PRUNE = `${FORGET_REFLOG} && git gc -q --prune=now`;

// git makes reftable repositories from release 2.45 on.
const REPOSITORIES = [{ tick: 1000 }, { tick: 10 }, ...(HAS_REFTABLE ? [{ init: '--ref-format=reftable' }] : [])];

test.each(REPOSITORIES)('commits and checkouts are followed in %j', async (options) => {
  const project = new Project(FILES, options);
  project.prompt().edit('cart.js', 'one', 'broken').stop();
  project.prompt().bash('git commit -qam "Break the cart"').stop();
  project.prompt().bash('git checkout -q -b fix').edit('cart.js', 'broken', 'fixed').stop();
  project.prompt().bash('git add -A && git commit -m "Fix the cart"').stop();
  project.prompt().bash('git checkout -q main').stop();
  project.prompt().bash('git merge -q fix').stop();
  project.session.time += 5000;
  project.outside('echo today > cart.js && git commit -qam Later');
  await expectRebuilt(project);
});

test('a partial commit leaves the other changes, and a staged file stays staged', async () => {
  const project = new Project(FILES)
    .prompt()
    .edit('cart.js', 'one', '1')
    .edit('src/tax.js', 'two', '2')
    .write('new.js', 'n\n');
  project.bash('git add cart.js').stop();
  project.prompt().edit('cart.js', '1', '11').bash('git commit -m "Only the cart"').stop();
  project.prompt().bash('git add . && git reset -q new.js').stop();
  await expectRebuilt(project);
});

test('an amended commit, a soft reset and a hard reset each leave what they left', async () => {
  const project = new Project(FILES).prompt().edit('cart.js', 'one', '1').bash('git commit -qam First').stop();
  project.prompt().edit('cart.js', '1', '2').bash('git commit -qa --amend --no-edit').stop();
  project.prompt().bash('git reset --soft HEAD~1').stop();
  project.prompt().bash('git reset').write('new.js', 'n\n').stop();
  project.prompt().bash('git reset --hard').stop();
  await expectRebuilt(project);
});

test('stashed changes go and come back, and a restored file is the committed one', async () => {
  const project = new Project(FILES)
    .prompt()
    .edit('cart.js', 'one', '1')
    .edit('src/tax.js', 'two', '2')
    .bash('git stash')
    .stop();
  project.prompt().bash('git stash pop').stop();
  project.prompt().bash('git checkout -- cart.js').stop();
  project.prompt().bash('cd src && git restore tax.js').stop();
  await expectRebuilt(project);
});

test('a branch that was rebased, squashed and deleted is still rebuilt from the reflog', async () => {
  const project = new Project(FILES).outside(
    'git branch fix && echo 2 > src/tax.js && git commit -qam Tax && git checkout -q fix',
  );
  project.session.fields.gitBranch = 'fix';
  project.prompt().edit('cart.js', 'one', '1').bash('git commit -qam Cart').stop();
  project.prompt().bash('git rebase main').stop();
  project.outside('git checkout -q main && git merge --squash fix && git commit -qm Squashed && git branch -D fix');
  await expectRebuilt(project);
});

test("a person's commit in the very second of a stop comes after it", async () => {
  const project = new Project(FILES, { tick: 100 }).prompt().edit('cart.js', 'one', '1').stop();
  project.outside('echo 2 > src/tax.js && git commit -qam Mine');
  project.session.time += 3000;
  await expectRebuilt(project.prompt().stop(), ['doubtful', 'exact']);
});

test('a commit just before the session and one just after it, in the same second, are told apart', async () => {
  const project = new Project(FILES, { tick: 10 }).outside('echo 1 > cart.js && git commit -qam Before');
  project.prompt().snapshot().stop().outside('echo 2 > cart.js && git commit -qam After');
  await expectRebuilt(project);
});

test('a branch that was renamed later has its old name', async () => {
  const project = new Project(FILES).prompt().edit('cart.js', 'one', '1').stop();
  await expectRebuilt(project.outside('git branch -m trunk'));
});

test('without a reflog the branch and the time give the commit, and an id in the transcript makes it certain', async () => {
  const project = new Project(FILES).prompt().edit('cart.js', 'one', '1').stop();
  project.prompt().bash('git commit -qam Quiet').stop();
  project.prompt().edit('cart.js', '1', '2').bash('git commit -am Loud').stop();
  project.outside(`echo 3 > cart.js && git commit -qam Later && git checkout -qb other && ${FORGET_REFLOG}`);
  const [first] = await expectRebuilt(project, ['doubtful', 'doubtful', 'exact']);
  expect(first.doubt).toContain('inferred from the history of main');
});

test('a deleted branch without a reflog is found by the ids in the transcript', async () => {
  const project = new Project(FILES).outside('git checkout -qb fix');
  project.session.fields.gitBranch = 'fix';
  project.prompt().edit('cart.js', 'one', '1').stop().prompt().bash('git commit -am Cart').stop();
  project.outside(`git checkout -q main && git merge -q --no-ff -m Merge fix && git branch -d fix && ${PRUNE}`);
  await expectRebuilt(project, ['doubtful', 'exact']);
});

test('a stop whose commit was pruned is skipped, and the stop before it is not', async () => {
  const project = new Project(FILES)
    .prompt()
    .edit('cart.js', 'one', '1')
    .stop()
    .prompt()
    .bash('git commit -am Lost')
    .stop();
  const [before, after] = await project.outside(`git reset -q --hard HEAD~1 && ${PRUNE}`).rebuild();
  expect(before.look).toEqual(project.truths[0]);
  expect(after.skipped).toMatch(/^commit \w{7} is gone/);
});

test('a stop on a branch that left no trace is skipped', async () => {
  const project = new Project(FILES).outside('git checkout -qb fix');
  project.session.fields.gitBranch = 'fix';
  project.prompt().stop().outside(`git checkout -q main && git branch -D fix && ${PRUNE}`);
  expect((await project.rebuild())[0].skipped).toContain('the branch fix is gone');
});

test('a repository that was begun anew after the session is not taken for the old one', async () => {
  const project = new Project(FILES).prompt().stop();
  project.outside('rm -rf .git && git init -qb main && git add -A && git commit -qm Anew');
  expect((await project.rebuild())[0].skipped).toContain('no commit as old as this stop');
});

test('a project that is gone, or is no repository, is skipped', async () => {
  const project = new Project(FILES).prompt().stop().outside('rm -rf .git');
  expect((await project.open()).skipped).toContain('is not in a git repository');
  rmSync(project.root, { recursive: true });
  expect((await project.open()).skipped).toContain('is gone');
});

test('a session in a subfolder gets the whole repository', async () => {
  const project = new Project(FILES, { folder: 'src' })
    .prompt()
    .snapshot()
    .edit('src/tax.js', 'two', '2')
    .edit('cart.js', 'one', '1');
  project.bash('git add . && git commit -qm Tax').stop();
  await expectRebuilt(project);
  expect((await project.open()).liveRoot).toBe(project.root);
});

test('a linked worktree has its own HEAD', async () => {
  const project = new Project(FILES).outside(
    'git worktree add -q -b side ../side && echo 1 > cart.js && git commit -qam Main',
  );
  project.root = project.user.path('side');
  project.cwd = project.root;
  Object.assign(project.session.fields, { cwd: project.root, gitBranch: 'side' });
  project.prompt().edit('src/tax.js', 'two', '2').stop().prompt().bash('git commit -qam Side').stop();
  await expectRebuilt(project);
});

test('a commit in another repository does not move this one', async () => {
  const project = new Project(FILES).outside('git init -q ../other');
  project
    .prompt()
    .edit('cart.js', 'one', '1')
    .bash('cd ../other && git add -A && git commit --allow-empty -m Elsewhere')
    .stop();
  await expectRebuilt(project);
});

test('a submodule has the files of its commit', async () => {
  const library = new Project({ 'lib.js': 'old\n' }, { name: 'library' });
  const project = new Project(FILES, { user: library.user });
  project
    .outside('git -c protocol.file.allow=always submodule add -q ../library && git commit -qm Library')
    .prompt()
    .stop();
  project.outside('cd library && echo new > lib.js && git commit -qam New');
  await expectRebuilt(project);
});

test('other branches stand where they stood', async () => {
  const project = new Project(FILES).outside('git checkout -qb fix');
  project.session.fields.gitBranch = 'fix';
  project
    .prompt()
    .edit('cart.js', 'one', '1')
    .bash('git commit -qam Cart')
    .stop()
    .outside('git checkout -q main && git merge -q fix');
  const workspace = await project.open();
  await workspace.at(0);
  expect(project.run('git diff --name-only main', workspace.root).stdout).toBe('cart.js\n');
});

test('a branch that did not exist yet is absent, and one that moved later has its old value', async () => {
  const project = new Project(FILES).outside('git branch old && git reflog expire --expire=all old');
  const start = project.run('git rev-parse HEAD').stdout;
  project.prompt().bash('git commit -q --allow-empty -m Next').stop().outside('git branch new && git branch -f old');
  const workspace = await project.open();
  await workspace.at(0);
  expect(project.run("git branch --list old new --format '%(objectname)'", workspace.root).stdout).toBe(start);
});

test.each([
  ['expired', 'git reflog delete HEAD@{1}'],
  ['lost its commit', 'rm -f .git/objects/$(git rev-parse HEAD@{1} | sed "s|..|&/|")'],
])('a stop is doubtful where an entry of the reflog has %s', async (_, damage) => {
  const project = new Project(FILES).outside('echo 1 > cart.js && git commit -qam Draft').prompt().stop();
  project.outside('echo 2 > cart.js && git commit -qa --amend -m Final').prompt().stop().outside(damage);
  expect(await project.rebuild()).toMatchObject([{ doubt: 'the reflog has a gap here' }, { fidelity: 'exact' }]);
});

test('a repository that the installed git cannot read is skipped with the remedy', async () => {
  const project = new Project(FILES).prompt().stop();
  project.outside('git config core.repositoryformatversion 1 && git config extensions.fromTheFuture true');
  expect((await project.open()).skipped).toContain('too old');
});

test('a tag is there only from its time on', async () => {
  const project = new Project(FILES).outside('git tag -am Old old').prompt().stop().outside('git tag -am New new');
  const workspace = await project.open();
  await workspace.at(0);
  expect(project.run('git tag', workspace.root).stdout).toBe('old\n');
});

test('the log of a shallow clone can be read', async () => {
  const project = new Project(FILES).outside(
    'git commit -q --allow-empty -m Second && git rev-parse HEAD > .git/shallow',
  );
  const workspace = await project.prompt().stop().open();
  await workspace.at(0);
  expect(project.run('git log --format=%s', workspace.root).stdout).toBe('Second\n');
});

test("a person's reset, or a stash from before the session, makes the later stops doubtful", async () => {
  const reset = new Project(FILES).prompt().edit('cart.js', 'one', '1').stop().outside('git reset -q --hard');
  expect((await reset.prompt().stop().rebuild())[1].doubt).toContain('reset or stashed from outside');
  const stash = new Project(FILES).outside('echo 1 > cart.js && git stash -q').prompt().bash('git stash pop').stop();
  expect((await stash.rebuild())[0].doubt).toContain('from outside the session');
});

test('a command that the person refused changes nothing', async () => {
  const project = new Project(FILES).prompt();
  const content = "The user doesn't want to proceed with this tool use.";
  project.session.tool('Bash', { command: 'rm cart.js' }, content, { content, isError: true });
  await expectRebuilt(project.stop());
});
