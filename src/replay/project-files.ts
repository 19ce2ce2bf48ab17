import { spawnSync } from 'node:child_process';
import { dirname, join, relative, sep } from 'node:path';
import { isCode } from '../sandbox/hook-files';
import { isSmall } from '../sandbox/scratch-files';
import { getOrAdd } from '../shared/collections';
import { entriesOf, isWithin, realPathOf, statOf } from '../shared/files';
import { isOffSwitch, PROJECT_MARKERS } from '../workspace/gate-detection/hints';
import type { HookFile } from '../workspace/types';
import type { RunContext } from './context';

/** A file of today that a hook gets in its project folder. */
export interface ProjectFile extends HookFile {
  /** A folder of installed packages, which is too large to copy for each session. */
  isDependency?: boolean;
  /** It may be the project's own script, so an empty project does not get it. */
  isStep?: boolean;
  /** Git shows that it may have been different at the stops, so a hook that reads it needs the rebuilt project. */
  hasHistory?: boolean;
}

const DEPENDENCY_FOLDERS = ['node_modules', '.venv', 'venv'];
/** The most that is copied of a folder that the hook lives in or names, and of any other. */
const LARGEST_USED = { entries: 2000, bytes: 32 * 1024 * 1024 };
const LARGEST_OTHER = { entries: 30, bytes: 1024 * 1024 };

const known = new WeakMap<RunContext, Map<string, ProjectFile[]>>();

/** The hook's scripts, the project's `.claude` folder, and the hidden untracked files that the hook names. */
export function projectFiles(context: RunContext, project: string): ProjectFile[] {
  const byProject = getOrAdd(known, context, () => new Map<string, ProjectFile[]>());
  return getOrAdd(byProject, project, () => findProjectFiles(context, project));
}

function findProjectFiles(context: RunContext, project: string): ProjectFile[] {
  const { base } = context.candidate;
  const scripts = context.hookFiles(project).inProject;
  const own = scripts.flatMap(({ from, to, role }): ProjectFile[] => {
    const root = from.slice(0, -to.length);
    const folder = hookFolderOf(to);
    if (folder) return [...filesIn(context, root, to), ...filesIn(context, root, folder)];
    return filesIn(context, root, to).map((file) => ({
      ...file,
      fallback: role !== 'script',
      isStep: role === 'step',
    }));
  });
  // Where the project is gone, the folder from which the hook was named stands in for it.
  const isGone = !statOf(project);
  const livesInBase = scripts.some(({ from }) => isWithin(join(base, '.claude'), from));
  const isConfig = (root: string) =>
    [context.config, join(context.home, '.claude')].includes(realPathOf(join(root, '.claude')));
  const roots = [
    ...(livesInBase || (isGone && !isConfig(base)) ? [base] : []),
    ...(isConfig(project) ? [] : [project]),
  ];
  const others = [
    ...roots.flatMap((root) => claudeFolderFiles(context, root, root === project)),
    ...namedHiddenFiles(context, isGone ? base : project, isGone),
  ];
  // Of two files for one place, the first counts.
  return [...new Map([...own, ...others].reverse().map((file) => [file.to, file])).values()];
}

function claudeFolderFiles(context: RunContext, root: string, isSessionsProject: boolean): ProjectFile[] {
  const files = entriesOf(join(root, '.claude'))
    .filter(({ name }) => name !== 'worktrees' && (isSessionsProject || !isOffSwitch(name)))
    .flatMap(({ name }) => {
      const limit = context.words.has(name) || name === 'hooks' ? LARGEST_USED : LARGEST_OTHER;
      const path = join('.claude', name);
      return limit === LARGEST_USED || isSmall(join(root, path), { ...limit }) ? filesIn(context, root, path) : [];
    });
  const changed = new Set(isSessionsProject && files.length > 0 ? changedSince(root, context.since) : []);
  return files.map((file) => {
    const isOwn = isCode(file.to);
    return { ...file, fallback: !isOwn, hasHistory: !isOwn && changed.has(file.to) };
  });
}

/** Opt-in files and state folders, such as `.guard`. Git cannot rebuild them. */
function namedHiddenFiles(context: RunContext, root: string, standsIn: boolean): ProjectFile[] {
  const names = entriesOf(root)
    .map(({ name }) => name)
    .filter((name) => name.startsWith('.') && name !== '.claude' && context.words.has(name))
    .filter((name) => !PROJECT_MARKERS.includes(name) && isSmall(join(root, name)))
    .filter((name) => !standsIn || !(isOffSwitch(name) || /^\.(?:env|config|local|cache)/.test(name)));
  const tracked = names.length > 0 ? git(root, 'ls-files', '-z', '--', ...names) : [];
  return names
    .filter((name) => !tracked.some((path) => isWithin(name, path)))
    .flatMap((name) => filesIn(context, root, name).map((file) => ({ ...file, fallback: true })));
}

/** The files at or below `path`, which is relative to `root`. */
function filesIn(context: RunContext, root: string, path: string, left = { ...LARGEST_USED }): ProjectFile[] {
  const from = join(root, path);
  const found = statOf(from);
  left.entries -= 1;
  left.bytes -= found?.size ?? 0;
  if (!found || left.entries < 0 || left.bytes < 0 || context.withheld.has(realPathOf(from))) return [];
  if (found.isFile()) {
    context.mask.addVariablesOf(from);
    return [{ from, to: path }];
  }
  if (DEPENDENCY_FOLDERS.includes(relative(dirname(path), path))) return [{ from, to: path, isDependency: true }];
  const inside = entriesOf(from).flatMap(({ name }) => filesIn(context, root, join(path, name), left));
  // An empty folder matters to a hook that writes its state there.
  return inside.length > 0 ? inside : [{ from, to: `${path}/` }];
}

/** The folder around a script, if it holds hooks and nothing else. `src/hooks` is a project's own code. */
function hookFolderOf(path: string): string | undefined {
  const [top = '', second = '', ...rest] = path.split(sep);
  if (top === '.claude') return rest.length > 0 && second !== 'worktrees' ? join(top, second) : undefined;
  return second && /hook/i.test(top) ? top : undefined;
}

/** The tracked Markdown in `.claude`, which sessions edit as they work, and any file there that a later commit changed. */
function changedSince(project: string, time: number): string[] {
  const log = ['log', '--all', '--format=', '--name-only', '--relative', '--no-renames', '--diff-filter=MD', '-z'];
  const markdown = git(project, 'ls-files', '-z', '--', '.claude/*.md');
  return [...markdown, ...git(project, ...log, `--since=${new Date(time).toISOString()}`, '--', '.claude')];
}

function git(cwd: string, ...args: string[]): string[] {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
  const quiet = ['-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];
  const { stdout } = spawnSync('git', [...quiet, ...args], { cwd, env, encoding: 'utf8' });
  return (stdout ?? '').split('\0').filter(Boolean);
}
