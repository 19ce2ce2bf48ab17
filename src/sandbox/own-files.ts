import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Candidate } from '../hooks/candidate';
import { filesNamedBy, type NamedFile } from '../hooks/shell-line';
import { isCommand } from '../hooks/types';
import { UserError } from '../shared/errors';
import { isWithin, statOf } from '../shared/files';
import type { HookFile } from '../workspace/types';
import { configNamedIn, isState, readWithSiblings } from './script-text';

/** Today's files of a hook, sorted by where its commands expect them. */
export interface OwnFiles {
  /** `to` is relative to the home folder. */
  home: HookFile[];
  project: HookFile[];
  /** Scripts that a step of a command runs and that may be the project's, as in `node test.js || exit 2`. */
  doubtful: HookFile[];
  /** Real files and folders that are named by their absolute path. */
  elsewhere: string[];
  /** Real files that a command hands to a common tool, which are only read where they are. */
  mentioned: string[];
  /** The commands, without the paths of these files, and the text of the scripts. */
  source: string;
}

/** Finds a candidate's own files for the sessions of one project. */
export function findOwnFiles(candidate: Candidate, project: string): OwnFiles {
  const own: OwnFiles = { home: [], project: [], doubtful: [], elsewhere: [], mentioned: [], source: '' };
  const commands = candidate.hooks.filter(isCommand);
  let lines = commands.map(({ command, args = [] }) => [command, ...args].join(' ')).join('\n');
  const scripts = new Map<string, string>();

  for (const named of [...commands.flatMap(filesNamedBy), ...extraFiles(candidate)]) {
    const found = locate(named, candidate, project);
    if (!found) continue;
    const { place, root, path } = found;
    const copyOf = (from: string, fallback?: boolean) => ({ from, to: relative(root, from), fallback });
    const folder = hookFolder(root, path);
    const isOwn = named.role === 'script' || named.role === 'extra' || /hook/i.test(basename(folder ?? ''));
    if (!isOwn) {
      if (!statOf(path)?.isFile()) continue;
      // A file at the top of /tmp is more likely state than input, and state starts afresh.
      if (place === 'elsewhere' && dirname(path) !== '/tmp') own.mentioned.push(path);
      const isConfig = place === 'home' || (place === 'project' && isWithin(join(root, '.claude'), path));
      if (isConfig && named.role === 'argument' && !isState(path)) own[place].push(copyOf(path));
    } else if (place === 'project' && named.oneOfSteps && !folder) {
      own.doubtful.push(copyOf(path, true));
    } else {
      const siblings = readWithSiblings(path, scripts);
      lines = lines.replaceAll(named.path, '');
      if (place === 'elsewhere') own.elsewhere.push(path, ...siblings);
      else if (folder) own[place].push(copyOf(folder));
      else own[place].push(copyOf(path), ...siblings.map((sibling) => copyOf(sibling, true)));
    }
  }
  for (const named of [...scripts.values()].flatMap(configNamedIn)) {
    const found = locate(named, candidate, project);
    if (!found || found.place === 'elsewhere' || isState(found.path)) continue;
    own[found.place].push({ from: found.path, to: named.path, fallback: true });
  }
  return { ...own, source: [lines, ...scripts.values()].join('\n') };
}

type Named = Omit<NamedFile, 'role'> & { role: NamedFile['role'] | 'extra' };

function extraFiles({ extraFiles: paths, base }: Candidate): Named[] {
  return paths.map((path) => {
    if (!statOf(path)) throw new UserError(`--with ${path}: there is no such file or folder. Check the path.`);
    const file = { role: 'extra', oneOfSteps: false } as const;
    if (base !== homedir() && isWithin(base, path)) return { ...file, anchor: 'project', path: relative(base, path) };
    if (isWithin(homedir(), path)) return { ...file, anchor: 'home', path: relative(homedir(), path) };
    return { ...file, anchor: '/', path };
  });
}

function locate({ anchor, path: named, role }: Named, { base }: Candidate, project: string) {
  const exists = (path: string) => (role === 'script' ? statOf(path)?.isFile() : statOf(path));
  if (anchor === '/') {
    if (!exists(named)) return undefined;
    const inProject = isWithin(project, named) && !isWithin(project, homedir());
    return { place: inProject ? 'project' : 'elsewhere', root: inProject ? project : '/', path: named } as const;
  }
  for (const root of anchor === 'home' ? [homedir(), base] : [base, project]) {
    const path = resolve(root, named);
    if (path !== root && isWithin(root, path) && exists(path)) return { place: anchor, root, path };
  }
  return undefined;
}

/** The folder around a file, if it is one that holds hooks and nothing else. */
function hookFolder(root: string, path: string): string | undefined {
  const [top, second = '', ...rest] = relative(root, path).split(sep);
  if (top === '.claude' && rest.length > 0 && !['projects', 'worktrees'].includes(second))
    return join(root, top, second);
  // `src/hooks` is a project's own code, so only a folder at the top counts.
  return top && second && rest.length === 0 && /hook/i.test(top) ? join(root, top) : undefined;
}
