import { isAbsolute, join } from 'node:path';
import { findProgram } from '../shared/files';
import { codeIn } from './hook-files';
import { link, NOWHERE, wasUsed, watchUse } from './scratch-files';
import type { Mount } from './types';

/** Something that a hook needed and did not get, so that its verdict may not be the one that it gives live. */
export interface Gap {
  cause: string;
  fix: string;
  /** The live hook lacks it too, so the sandbox is not the cause. */
  isAlsoLive?: boolean;
}

export const NO_NETWORK: Gap = {
  cause: 'It tried to use the network, which the sandbox does not allow.',
  fix: 'Add --allow-network.',
};

const NOT_THERE =
  /no such file|not found|can't (?:open|cd)|cannot (?:open|find|access|stat)|could not open|ENOENT|permission denied|not permitted/i;
const WRITE_REFUSED = /read-only file system|EROFS/i;
/** macOS has one error for all that its sandbox refuses. */
const REFUSED_BY_SEATBELT = /operation not permitted|EPERM/i;
const NETWORK_FAILED =
  /could not resolve|name resolution|EAI_AGAIN|\bENOTFOUND\b|ENETUNREACH|network is unreachable|(?:failed to|couldn't) connect|fetch failed|tcp connect error/i;
/** What uv and npm say when they need the network and were told that there is none. */
const TOLD_OFFLINE = /network (?:connectivity )?(?:is|was) disabled|ENOTCACHED/i;
/** How the shells, `env`, Python and Node say that a program is not installed. */
const NO_SUCH_PROGRAM =
  /(?:^|: )([\w.+-]+): (?:command )?not found|command not found: ([\w.+-]+)|\benv: ['‘]?([\w.+-]+)['’]?: No such file|\bspawn(?:Sync)? ([\w.+-]+) ENOENT/;
/** The place of a program's name: at the start of a command or of a list of arguments, or in a test for it. */
const PROGRAM_NAME =
  /(?:\b(?:if|then|else|do|exec|env|which|hash|type|command -v)\s|\(\[?["']|[;&|(!`]|^)\s*(?=([a-z][\w+-]+)(?:["'\s;)]|$))/gm;
const MOST_PROGRAMS = 60;
const OUTPUT_READ = 20_000;

/** What a hook's output says that it could not do. */
export interface Complaints {
  /** Absolute, or relative to its working folder. Not all of these words are paths. */
  unread: string[];
  /** Absolute paths. An empty string stands for a refused write with no path. */
  unwritten: string[];
  programs: string[];
  network: boolean;
  /** A launcher did not try the network, though it needed it. */
  toldOffline: boolean;
}

/** `quoted` is Claude's message, which a hook may repeat. */
export function readComplaints(output: string, quoted: string, hasOneError: boolean): Complaints {
  const complains = (line: string) =>
    [NOT_THERE, WRITE_REFUSED, NETWORK_FAILED, TOLD_OFFLINE].some((pattern) => {
      const [words] = pattern.exec(line) ?? [];
      return words && !quoted.includes(words);
    });
  const lines = output.slice(-OUTPUT_READ).split('\n').filter(complains);
  const wordsOf = (line: string) => [
    ...(line.match(/(?<=['"‘])\/[^'"’]+|(?<=: |create )\/[^:]+(?=:)/g) ?? []),
    ...line.split(/[\s:'"`‘’,()\\]+/),
  ];
  const isRefusal = (line: string) => WRITE_REFUSED.test(line) || (hasOneError && REFUSED_BY_SEATBELT.test(line));
  return {
    unread: lines
      .filter((line) => NOT_THERE.test(line))
      .flatMap(wordsOf)
      .filter(Boolean),
    // A shell names its script first, and the file last.
    unwritten: lines.filter(isRefusal).map((line) => wordsOf(line.replace(/^\/[^:]*: /, '')).find(isAbsolute) ?? ''),
    programs: lines.flatMap((line) => NO_SUCH_PROGRAM.exec(line)?.slice(1).filter(Boolean) ?? []),
    network: lines.some((line) => NETWORK_FAILED.test(line)),
    toldOffline: lines.some((line) => TOLD_OFFLINE.test(line)),
  };
}

export function missingProgram(name: string): Gap {
  return {
    cause: `It looked for the program ${name}, which is not on the PATH.`,
    fix: 'Install it, or give its folder with --env PATH=...',
    isAlsoLive: true,
  };
}

/** The words in a hook's code that may be programs, and are not installed. */
export function uninstalledPrograms(source: string, searchPath: string): string[] {
  const names = new Set([...codeIn(source).matchAll(PROGRAM_NAME)].map(([, name = '']) => name));
  return [...names]
    .slice(0, 10 * MOST_PROGRAMS)
    .filter((name) => !findProgram(name, searchPath))
    .slice(0, MOST_PROGRAMS);
}

/** A folder for the end of the PATH. It shows which programs a hook looks for, even if the hook hides the error. */
export class ProgramWatch {
  /** Where the hook sees the folder. */
  readonly seen: string;
  private readonly folder: string;

  constructor(
    { source: folder, target }: Mount,
    private readonly names: string[],
  ) {
    this.folder = folder;
    this.seen = target;
    for (const name of names) {
      link(NOWHERE, join(folder, name));
      watchUse(join(folder, name));
    }
  }

  /** Those that were looked for since the last time that this was asked. */
  takeLookups(): string[] {
    const names = this.names.filter((name) => wasUsed(join(this.folder, name)));
    for (const name of names) watchUse(join(this.folder, name));
    return names;
  }
}
