import { basename, dirname, join, parse } from 'node:path';
import type { NamedFile } from '../hooks/shell-line';
import { contentOf, entriesOf, statOf } from '../shared/files';

const LARGEST_SCRIPT = 1024 * 1024;
/** A line that finds a file from the script's own place. */
const BESIDE_SCRIPT =
  /dirname|BASH_SOURCE|\$\{0%|__file__|\b(?:import|require)\b|\$\{?(?!CLAUDE_PROJECT)\w*(?:DIR|HERE)/i;

const CLAUDE_FILE = /(~\/|HOME\}?"?\/)?(\.claude\/(?!projects\/|settings\.|history\.)(?:[\w-]+\/)*\w[\w.-]*)/g;
const STATE_NAME = /count|retr(?:y|ies)|attempt|state|seen|last|mark|done|blocked|\b(?:log|lock|pid|tmp|jsonl)\b/i;
/** Sessions tick these off as they go, so today's would be wrong at any past stop. */
const TASK_LIST = /(?:todo|plan|task|progress|checklist|\.local).*\.md$/i;

/** Reads a script into `scripts`, and gives the files beside it that it loads, directly or through each other. */
export function readWithSiblings(script: string, scripts: Map<string, string>): string[] {
  if (scripts.has(script)) return [];
  const text = scriptText(script);
  scripts.set(script, text);
  const loading = text.split('\n').filter((line) => BESIDE_SCRIPT.test(line));
  const words = new Set(loading.join(' ').match(/[\p{L}\p{N}_-][\p{L}\p{N}_.-]*|\.[\w.-]+/gu));
  const isLoaded = (name: string) =>
    words.has(name) || (/\.(py|[cm]?js|ts|rb)$/.test(name) && words.has(parse(name).name));
  return entriesOf(dirname(script))
    .map(({ name }) => name)
    .filter((name) => name !== basename(script) && isLoaded(name))
    .map((name) => join(dirname(script), name))
    .filter((path) => statOf(path)?.isFile() || basename(path) === 'lib')
    .flatMap((path) => [path, ...readWithSiblings(path, scripts)]);
}

/** The files in a `.claude` folder that a script names, other than the client's own. */
export function configNamedIn(script: string): NamedFile[] {
  return [...script.matchAll(CLAUDE_FILE)].map(([, home, path = '']) => ({
    anchor: home ? 'home' : 'project',
    path: join(path),
    role: 'script',
    oneOfSteps: false,
  }));
}

/** What a hook that is live has left behind must not seed a session. */
export function isState(path: string): boolean {
  const isHuge = (statOf(path)?.size ?? 0) > LARGEST_SCRIPT;
  return (
    !isCode(path) &&
    (isHuge ||
      [STATE_NAME, TASK_LIST].some((name) => name.test(basename(path))) ||
      /^\s*\d+\s*$/.test(scriptText(path)))
  );
}

export function isCode(path: string): boolean {
  return /\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|jq|awk|ya?ml|toml)$/.test(path);
}

/** Empty for what cannot be a script or cannot be read. Such a hook fails when it is run, which tells the user more. */
export function scriptText(path: string): string {
  const found = statOf(path);
  return found?.isFile() && found.size <= LARGEST_SCRIPT ? contentOf(path) : '';
}

/** Without the lines that are only comments. */
export function codeIn(source: string): string {
  return source.replace(/^[ \t]*(?:#|\/\/).*$/gm, '');
}
