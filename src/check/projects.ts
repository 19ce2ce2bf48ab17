import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunContext } from '../replay/context';
import { emptyProject, type ProjectFolder } from '../replay/project';
import { copyFile, copyTree, isFreePlace, isSmall, link } from '../sandbox/scratch-files';
import { entriesOf, isWithin, lstatOf, realPathOf, statOf } from '../shared/files';
import type { Probe } from './types';

const FAILS = 'echo 1 check failed && exit 1';
const USUAL_SCRIPTS = ['test', 'lint', 'check', 'typecheck', 'build'];
/** What is copied of today's project for each session. The rest is overlaid or read-only. */
const MAX_COPY = { entries: 2000, bytes: 32 * 1024 * 1024 };

/** The two projects in which a hook is tried: a stand-in whose checks all fail, and the real one as it is today. */
export class ProbeProjects {
  /** The real project. `undefined` if it is, or holds, the home folder. */
  readonly today?: string;
  private readonly standIn: string;
  private plan?: { name: string; isCopied: boolean }[];

  constructor(
    private readonly context: RunContext,
    source: string,
  ) {
    const { base } = context.candidate;
    const holdsOthers = [context.home, context.config, context.scratch.root].some((path) =>
      isWithin(realPathOf(base), path),
    );
    this.today = holdsOthers ? undefined : base;
    this.standIn = makeStandIn(context.scratch.folder('stand-in'), source);
  }

  create({ stop, today }: Probe): ProjectFolder {
    const project = emptyProject(this.context, [stop]);
    if (today) this.addTodaysFiles(project);
    else copyTree(this.standIn, project.host);
    return project;
  }

  private addTodaysFiles({ live, host, seen, mounts }: ProjectFolder): void {
    const { remaps, overlays, confines } = this.context.sandbox;
    // `emptyProject` may have made one up for a script at the top.
    rmSync(join(host, 'package.json'), { force: true });
    this.plan ??= this.planCopy(live);
    for (const { name, isCopied } of this.plan) {
      const [source, place] = [realPathOf(join(live, name)), join(host, name)];
      if (isCopied) this.copy(join(live, name), place);
      else if (remaps) {
        const kind = overlays && statOf(source)?.isDirectory() ? 'overlay' : 'read-only';
        if (!lstatOf(place) && statOf(source)?.isDirectory()) mkdirSync(place);
        else if (!lstatOf(place)) writeFileSync(place, '');
        mounts.push({ kind, source, target: join(realPathOf(seen), name) });
      } else if (confines) link(source, place);
    }
  }

  /** Decides which entries at the project's top are copied. `emptyProject` supplies `.claude`. */
  private planCopy(root: string): { name: string; isCopied: boolean }[] {
    let left = MAX_COPY;
    const names = entriesOf(root).map(({ name }) => name);
    return names
      .filter((name) => name !== '.claude' && statOf(join(root, name)) && !this.isWithheld(join(root, name)))
      .map((name) => {
        const afterwards = { ...left };
        const isCopied = isSmall(join(root, name), afterwards);
        if (isCopied) left = afterwards;
        return { name, isCopied };
      });
  }

  private copy(source: string, place: string): void {
    const found = lstatOf(source);
    if (!found || this.isWithheld(source)) return;
    if (found.isDirectory()) {
      if (isFreePlace(place)) mkdirSync(place);
      if (!lstatOf(place)?.isDirectory()) return;
      for (const { name } of entriesOf(source)) this.copy(join(source, name), join(place, name));
    } else if (isFreePlace(place)) {
      if (found.isFile()) copyFile(source, place);
      else if (found.isSymbolicLink() && this.context.sandbox.confines) link(realPathOf(source), place);
    }
  }

  private isWithheld(path: string): boolean {
    const real = realPathOf(path);
    return this.context.withheld.has(real) || this.context.withheld.holdsHistory(real);
  }
}

/** Makes a small project in which a gate has reason to block: it has uncommitted work, and every check fails at once. */
function makeStandIn(folder: string, source: string): string {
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
