import { basename } from 'node:path';
import { splitCommands, withoutWrappers } from '../shared/shell';
import type { CommandHook } from './types';

/** A word of a command that may name a file. */
export interface NamedFile {
  /** What `path` is relative to. The root of the file system is `/`. */
  anchor: 'home' | 'project' | '/';
  path: string;
  /** `script` is run or sourced, an `argument` is given to such a script, and any `other` goes to a common tool. */
  role: 'script' | 'argument' | 'other';
  /** The command has further steps, as in `node test.js || exit 2`. */
  oneOfSteps: boolean;
}

const INTERPRETER = /^(?:\.|source|(?:ba|da|z|k|fi)?sh|python[\d.]*|node|tsx|npx|bunx?|deno|uvx?|ruby|perl|php|pwsh)$/;
const TAKES_SCRIPT_AFTER_F = /^(?:jq|g?awk|sed|grep)$/;
const ANCHORS = [
  ['home', /^(?:~|\$HOME|\$\{HOME\})\//],
  ['project', /^\$(?:CLAUDE_PROJECT_DIR|PWD|\{CLAUDE_PROJECT_DIR(?::?-[^}]*)?\})\//],
  ['/', /^(?=\/)/],
  ['project', /^(?![$-])/],
] as const;

/** The files that a command names, as far as that can be told without running it. Redirections are left out. */
export function filesNamedBy({ command, args }: CommandHook): NamedFile[] {
  return filesIn(args ? [[command, ...args]] : splitSteps(command), !args && /&&|\|\||[;\n]/.test(command.trim()));
}

function filesIn(steps: string[][], oneOfSteps: boolean): NamedFile[] {
  return steps.flatMap((words) => {
    const inline = words.findIndex((word, at) => /^-l?c$/.test(word) && /sh$/.test(words[at - 1] ?? ''));
    if (inline > 0) return filesIn(splitSteps(words[inline + 1] ?? ''), true);
    const script = scriptIndex(words);
    return words.flatMap((word, at): NamedFile[] => {
      const [anchor, prefix] = ANCHORS.find(([, start]) => start.test(word)) ?? [];
      if (!anchor || !prefix || word === '' || word.includes('\0')) return [];
      const role = at === script ? 'script' : script >= 0 && at > script ? 'argument' : 'other';
      return [{ anchor, path: word.replace(prefix, ''), role, oneOfSteps }];
    });
  });
}

function scriptIndex(words: string[]): number {
  let rest = withoutWrappers(words);
  while (rest[0] === 'run' || INTERPRETER.test(basename(rest[0] ?? ''))) rest = withoutWrappers(rest.slice(1));
  const at = rest.length > 0 ? words.length - rest.length : -1;
  const program = words[at] ?? '';
  if (TAKES_SCRIPT_AFTER_F.test(basename(program))) {
    const flag = words.findIndex((word) => /^-[a-zA-Z]*f$/.test(word));
    return flag < 0 ? -1 : flag + 1;
  }
  // A bare name with no interpreter before it is looked up on the PATH.
  return program.includes('/') || words.slice(0, at).some((word) => INTERPRETER.test(basename(word))) ? at : -1;
}

function splitSteps(line: string): string[][] {
  return splitCommands(line).map(({ words }) => words);
}
