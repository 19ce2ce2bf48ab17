import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { UserError } from '../errors';
import type { Candidate } from '../hooks/candidate';
import { filesNamedBy, type NamedFile } from '../hooks/shell-line';
import { isCommand } from '../hooks/types';
import type { HookFile } from '../workspace/types';
import { isWithin, statOf } from './paths';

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

const LARGEST_SCRIPT = 1024 * 1024;
/** A line that finds a file from the script's own place. */
const BESIDE_SCRIPT =
  /dirname|BASH_SOURCE|\$\{0%|__file__|\b(?:import|require)\b|\$\{?(?!CLAUDE_PROJECT)\w*(?:DIR|HERE)/i;

const CLAUDE_FILE = /(~\/|HOME\}?"?\/)?(\.claude\/(?!projects\/|settings\.|history\.)(?:[\w-]+\/)*\w[\w.-]*)/g;
const STATE_NAME = /count|retr(?:y|ies)|attempt|state|seen|last|mark|done|blocked|\b(?:log|lock|pid|tmp|jsonl)\b/i;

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
    if (named.role !== 'script' && !folder && named.role !== 'extra') {
      if (!statOf(path)?.isFile()) continue;
      // A file at the top of /tmp is more likely state than input, and state starts afresh.
      if (place === 'elsewhere' && dirname(path) !== '/tmp') own.mentioned.push(path);
      if (place === 'home' && named.role === 'argument') own.home.push(copyOf(path));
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

/** The files in a `.claude` folder that a script names, other than the client's own. */
function configNamedIn(script: string): Named[] {
  return [...script.matchAll(CLAUDE_FILE)].map(([, home, path = '']) => ({
    anchor: home ? 'home' : 'project',
    path: join(path),
    role: 'script',
    oneOfSteps: false,
  }));
}

/** What a hook that is live has left behind must not seed a session. */
function isState(path: string): boolean {
  const [text] = (statOf(path)?.size ?? 0) > LARGEST_SCRIPT ? ['0'] : readBeside(path);
  return !isCode(path) && (STATE_NAME.test(basename(path)) || /^\s*\d+\s*$/.test(text));
}

export function isCode(path: string): boolean {
  return /\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|jq|awk|ya?ml|toml)$/.test(path);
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

/** Reads a script into `scripts`, and gives the files beside it that it loads, directly or through each other. */
function readWithSiblings(script: string, scripts: Map<string, string>): string[] {
  const found = statOf(script);
  if (scripts.has(script) || !found?.isFile() || found.size > LARGEST_SCRIPT) return [];
  const [text, names] = readBeside(script);
  scripts.set(script, text);
  const loading = text.split('\n').filter((line) => BESIDE_SCRIPT.test(line));
  const words = new Set(loading.join(' ').match(/[\p{L}\p{N}_-][\p{L}\p{N}_.-]*|\.[\w.-]+/gu));
  const isLoaded = (name: string) =>
    words.has(name) || (/\.(py|[cm]?js|ts|rb)$/.test(name) && words.has(parse(name).name));
  return names
    .filter((name) => name !== basename(script) && isLoaded(name))
    .map((name) => join(dirname(script), name))
    .filter((path) => statOf(path)?.isFile() || basename(path) === 'lib')
    .flatMap((path) => [path, ...readWithSiblings(path, scripts)]);
}

/** A script that cannot be read fails when it is run, which tells the user more. */
function readBeside(script: string): [text: string, names: string[]] {
  try {
    return [readFileSync(script, 'utf8'), readdirSync(dirname(script))];
  } catch {
    return ['', []];
  }
}
