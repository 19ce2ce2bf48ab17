import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { look, Project } from '../support/project';
import { expectRebuilt, FILES } from './expectations';

const REMOVE = 'git worktree remove --force .claude/worktrees/mugs';
const DELETE = `${REMOVE} && git branch -D worktree-mugs`;

function sessionInWorktree(commit = 'git commit -qam Cart') {
  const project = new Project(FILES).enterWorktree('mugs');
  project.outside('echo elsewhere > src/tax.js && git commit -qam Tax', project.parent);
  project.prompt().edit('cart.js', 'one', '1').stop();
  return project.prompt().bash(commit).write('new.js', 'n\n').stop();
}

test.each([
  ['still there', 'true'],
  ['removed', REMOVE],
  ['merged and deleted', `git merge -q --no-edit worktree-mugs && ${DELETE}`],
  ['left as an empty folder', `${REMOVE} && mkdir -p .claude/worktrees/mugs`],
])('a session is rebuilt when its worktree is %s', async (_, cleanUp) => {
  const project = sessionInWorktree();
  await expectRebuilt(project.outside(cleanUp, project.parent));
});

test('an unmerged commit of a deleted worktree is found by its id, and without one the stop is doubtful', async () => {
  const [loud, quiet] = [sessionInWorktree('git commit -am Cart'), sessionInWorktree()];
  await expectRebuilt(loud.outside(DELETE, loud.parent));
  const [before, after] = await quiet.outside(DELETE, quiet.parent).rebuild();
  expect(before.fidelity).toBe('exact');
  expect(after).toMatchObject({ doubt: expect.stringContaining('git commit'), look: { files: quiet.truths[1].files } });
});

test('a removed worktree is followed onto a branch of its own', async () => {
  const project = sessionInWorktree().prompt().bash('git checkout -qb fix');
  project.session.fields.gitBranch = 'fix';
  project.stop().prompt().bash('git add -A && git commit -qm New').stop();
  await expectRebuilt(project.outside(DELETE, project.parent));
});

test.each([
  ['removed', REMOVE, true],
  ['still there', 'true', false],
])("a worktree that is %s gets the parent's packages", async (_, cleanUp, getsTheRest) => {
  const project = sessionInWorktree();
  const workspace = await project
    .outside(`mkdir node_modules && touch node_modules/a.js run.log && ${cleanUp}`, project.parent)
    .open();
  await workspace.at(0);
  const has = (path) => existsSync(join(workspace.root, path));
  expect([has('node_modules/a.js'), has('run.log')]).toEqual([true, getsTheRest]);
});

test.each(['true', DELETE])(
  'a worktree that a session enters midway is rebuilt inside the project (%#)',
  async (cleanUp) => {
    const project = new Project(FILES).prompt().edit('src/tax.js', 'two', '2').stop();
    project.prompt().enterWorktree('mugs').edit('cart.js', 'one', '1').bash('git commit -am Cart').stop();
    const workspace = await project.outside(cleanUp, project.parent).open({ project: project.parent });
    await workspace.at(0);
    expect(look(workspace.root)).toEqual(project.truths[0]);
    expect((await workspace.at(1)).fidelity).toBe('exact');
    expect(look(join(workspace.root, '.claude/worktrees/mugs'))).toEqual(project.truths[1]);
  },
);

test('a stop after the session has left its worktree is skipped', async () => {
  const project = sessionInWorktree();
  project.session.fields.cwd = project.parent;
  const workspace = await project.prompt().stop().open();
  expect((await workspace.at(2)).skipped).toContain('had left its worktree');
});
