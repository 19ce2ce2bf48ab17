import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Candidate } from '../hooks/candidate';
import { assignmentsIn } from '../hooks/secrets';
import { filesNamedBy, type NamedFile } from '../hooks/shell-line';
import { type CommandHook, isCommand } from '../hooks/types';
import { UserError } from '../shared/errors';
import { contentOf, findProgram, isWithin, realPathOf, statOf } from '../shared/files';

/** Where a hook's files are today, for the sessions of one project. */
export interface HookFiles {
  /** The scripts that it finds through the project folder, the files that they load, and those of `--with`. */
  inProject: ProjectScript[];
  /** The same, for those that it finds through HOME or by an absolute path. */
  outside: string[];
  /** A script that the shell is asked to run, and that has no `#!` line. */
  withoutShebang?: string;
  /** The text of its commands and scripts. This only gives hints: what a hook uses is found by watching it. */
  source: string;
}

interface ProjectScript {
  from: string;
  /** Relative to the project. */
  to: string;
  /** A `step` may be the project's own file, as in `node test.js || exit 2`. So may one that a script has `loaded`. */
  role: 'script' | 'loaded' | 'step';
}

const LARGEST_SCRIPT = 1024 * 1024;
const MOST_SCRIPTS = 100;
/** A line that finds a file from the script's own place. */
const LOADS_FILE =
  /dirname|BASH_SOURCE|\$\{0%|__file__|\b(?:import|require|source)\b|^\s*\. |\$\{?(?!CLAUDE_PROJECT)\w*(?:DIR|HERE|ROOT)/i;
const HOOK_INPUT = /stop_hook_active|last_assistant_message|transcript_path/;
const MODULE_ENDINGS = ['', '.py', '.js', '.mjs', '.cjs', '.ts', '.rb', '/__init__.py'];

/** Finds the scripts that a candidate's commands name, and reads them. */
export function findHookFiles(candidate: Candidate, project: string): HookFiles {
  const files: HookFiles = { inProject: [], outside: [], source: '' };
  const commands = candidate.hooks.filter(isCommand).map((hook) => withVariablesExpanded(hook, candidate));
  let lines = commands.map(({ command, args = [] }) => [command, ...args].join(' ')).join('\n');
  const texts = new Map<string, string>();

  for (const named of commands.flatMap(filesNamedBy).filter(({ role }) => role !== 'other')) {
    const found = locate(named, candidate, project);
    if (!found) continue;
    const { path, root } = found;
    const isScript = named.role === 'script';
    const isStep = named.oneOfSteps && !/\.claude\/|hook/i.test(named.path) && !HOOK_INPUT.test(scriptText(path));
    if (root !== undefined && (isStep || !isScript)) {
      if (isScript) files.inProject.push({ from: path, to: relative(root, path), role: 'step' });
      continue;
    }
    const loaded = isScript ? readScript(path, texts) : [];
    if (isScript && lacksShebang(path) && commands.some((hook) => startsWithScript(hook, named))) {
      files.withoutShebang = path;
    }
    // The script's own path is no sign that the hook uses the project that it lies in.
    lines = lines.replaceAll(named.path, basename(path));
    for (const from of [path, ...loaded]) {
      if (root === undefined || !isWithin(root, from)) files.outside.push(from);
      else files.inProject.push({ from, to: relative(root, from), role: from === path ? 'script' : 'loaded' });
    }
  }
  for (const { command } of commands) {
    // A hook that is installed as a program is named without a path.
    const program = findProgram(command.trim().split(/\s/, 1).join());
    if (program && HOOK_INPUT.test(scriptText(program)))
      files.outside.push(program, ...readScript(realPathOf(program), texts));
  }
  for (const from of candidate.extraFiles) {
    if (!statOf(from)) throw new UserError(`--with ${from}: there is no such file or folder. Check the path.`);
    const root = [candidate.base, project].find((each) => each !== homedir() && isWithin(each, from));
    if (root) files.inProject.push({ from, to: relative(root, from), role: 'script' });
    files.outside.push(from);
  }
  return { ...files, source: [lines, ...texts.values()].join('\n') };
}

/** Empty for a file that cannot be read or is no script. */
export function scriptText(path: string): string {
  const found = statOf(path);
  const text = found?.isFile() && found.size <= LARGEST_SCRIPT ? contentOf(path) : '';
  return text.includes('\0') ? '' : text;
}

/** Without the lines that are only comments. */
export function codeIn(source: string): string {
  return source.replace(/^[ \t]*(?:#|\/\/).*$/gm, '');
}

export function isCode(path: string): boolean {
  return /\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|jq|awk)$/.test(path);
}

/** The words of a hook's code that could be names of files or variables. */
export function wordsIn(source: string): Set<string> {
  return new Set(codeIn(source).match(/[\p{L}\p{N}_.-]+/gu));
}

/** Fills in the variables whose values are known before the hook runs, so that its scripts can be found. */
function withVariablesExpanded(hook: CommandHook, { env, plugin }: Candidate): CommandHook {
  const known: Record<string, string | undefined> = {
    CLAUDE_CONFIG_DIR: process.env.CLAUDE_CONFIG_DIR,
    CLAUDE_PLUGIN_ROOT: plugin?.root,
    ...env,
    ...assignmentsIn(hook.command.replaceAll(';', '; ')),
  };
  const expand = (text: string) =>
    text.replace(/\$(?:\{(\w+)(?::?-([^{}]*))?\}|(\w+))/g, (whole, braced, fallback, bare) =>
      /^(?:HOME|PWD|CLAUDE_PROJECT_DIR)$/.test(braced ?? bare) ? whole : (known[braced ?? bare] ?? fallback ?? whole),
    );
  return { ...hook, command: expand(expand(hook.command)), args: hook.args?.map(expand) };
}

/** `root` is set for a file that the hook finds through the project folder. */
function locate({ anchor, path: named }: NamedFile, { base }: Candidate, project: string) {
  const roots = { home: [homedir()], project: [base, project], '/': ['/'] }[anchor];
  const root = roots.find((each) => statOf(resolve(each, named))?.isFile());
  if (root === undefined) return undefined;
  const path = resolve(root, named);
  if (anchor === 'project') return isWithin(root, path) ? { path, root } : { path };
  const liesInProject = isAbsolute(project) && isWithin(project, path) && !isWithin(project, homedir());
  return liesInProject ? { path, root: project } : { path };
}

/** Reads a script into `texts`, and gives the files that it seems to load, directly or through each other. */
function readScript(script: string, texts: Map<string, string>): string[] {
  if (texts.has(script) || texts.size >= MOST_SCRIPTS) return [];
  const text = scriptText(script);
  texts.set(script, text);
  const loading = text.split('\n').filter((line) => line.length < 500 && LOADS_FILE.test(line));
  const words = new Set(
    loading
      .join(' ')
      .replace(/\$\w+|\$\{[^}]*\}/g, ' ')
      .match(/[\p{L}\p{N}_./-]+/gu),
  );
  return [...words]
    .flatMap((word) => [join(dirname(script), word), join(dirname(script), word.replace(/(?<=\w)\./g, '/'))])
    .flatMap((path) => MODULE_ENDINGS.map((ending) => path + ending))
    .filter((path, index, all) => path !== script && statOf(path)?.isFile() && all.indexOf(path) === index)
    .flatMap((path) => [path, ...(isCode(path) ? readScript(path, texts) : [])]);
}

function lacksShebang(path: string): boolean {
  const text = scriptText(path);
  return text !== '' && !text.startsWith('#!');
}

/** No interpreter is named before the script. */
function startsWithScript({ command }: CommandHook, { path }: NamedFile): boolean {
  const [before = ''] = command.split(basename(path));
  return command.includes(basename(path)) && !/\s/.test(before.trim().replace(/'[^']*'?|"[^"]*"?/g, ''));
}
