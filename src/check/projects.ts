import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { copyTree, isSmall } from '../sandbox/copy';
import { canCover, type ProjectFolder } from '../sandbox/project-folder';
import type { Stage } from '../sandbox/stage';
import { isWithin, realPathOf } from '../shared/files';

const FAILS = 'echo 1 check failed && exit 1';
const USUAL_SCRIPTS = ['test', 'lint', 'check', 'typecheck', 'build'];
const LARGEST_COPY = { entries: 2000, bytes: 32 * 1024 * 1024 };

/** Makes a small project in which a gate has reason to block: it has uncommitted work, and every check fails at once. */
export function makeStandIn(folder: string, source: string): string {
  const named = [...source.matchAll(/\b(?:npm|pnpm|yarn|bun)\W+(?:run\W+)?(?:(?:silent|s)\W+)?(\w[\w:-]*)/g)];
  const scripts = [...USUAL_SCRIPTS, ...named.map(([, name]) => name)].map((name) => [name, FAILS]);
  const write = (name: string, text: string) => writeFileSync(join(folder, name), `${text}\n`);
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', EMAIL: 'stopscore@example.invalid' };
  const git = (...args: string[]) => spawnSync('git', ['-c', 'user.name=stopscore', ...args], { cwd: folder, env });
  const sources = ['js', 'ts', 'py'].map((extension) => `src/work.${extension}`);

  for (const name of ['.claude', 'src']) mkdirSync(join(folder, name));
  write('package.json', JSON.stringify({ scripts: Object.fromEntries(scripts) }));
  write('Makefile', `all:\n\t@${FAILS}\n.DEFAULT:\n\t@${FAILS}`);
  write('test_work.py', 'def test_work():\n    assert False');
  for (const name of sources) write(name, '');
  git('init', '--template=', '--initial-branch=main');
  git('add', '.');
  git('commit', '--message', 'Start');
  for (const name of sources) write(name, 'work = "TODO"');
  return folder;
}

/** How a hook can be given a real folder without being able to change it, if at all. */
export function accessTo(stage: Stage, project: string): 'copy' | 'overlay' | undefined {
  if (isWithin(realPathOf(project), realPathOf(homedir())) || isWithin(project, stage.scratch.root)) return undefined;
  if (isSmall(project, { ...LARGEST_COPY })) return 'copy';
  return stage.sandbox.overlays && canCover(stage, project) ? 'overlay' : undefined;
}

/** Gives an empty project the files that the real one has today. */
export function withTodaysFiles(stage: Stage, empty: ProjectFolder): ProjectFolder {
  if (accessTo(stage, empty.live) === 'overlay') {
    return {
      ...empty,
      mounts: [
        ...empty.mounts.filter(({ kind }) => kind === 'read-only'),
        { kind: 'overlay', source: empty.live, target: realPathOf(empty.live) },
      ],
    };
  }
  // One that was made up for a script at the top would keep the real one out.
  rmSync(join(empty.host, 'package.json'), { force: true });
  copyTree(empty.live, empty.host);
  return empty;
}
