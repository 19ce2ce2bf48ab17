import { lstatSync, lutimesSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { entriesOf, link } from '../disk/copy';
import { statOf } from '../disk/paths';

/** What git and the build tools look for first. None is a hook's own state. */
const MARKERS = [
  ['.git', 'Makefile', 'go.mod', 'Cargo.toml', 'target'],
  ['package.json', '.npmrc', 'node_modules', 'pyproject.toml', '.venv'],
].flat();
/** Launchers and version managers look for these before they start any program. */
const HARMLESS = /^(?:\.claude|\.config|\.env.*|\.nvmrc|\..+-versions?|\.?mise.*|bunfig\.toml|pyvenv\.cfg|\.+)$/;
/** `python -c` looks in the working folder for each module that it imports. */
const PYTHON_MODULE = /^(?:json|re|types|enum|collections|operator|string|token|locale|logging|email|http|select)$/;
/** Words of a script that may name a file in the project. They only choose where to put a wire. */
const MAY_NAME_FILE = [
  /(?:PROJECT_DIR|PWD|CWD|ROOT|PROJECT|(?<![\w.])\.)\}?"?\/([\w.-]+)/gi,
  /(?:\s-[defrsx]|\b(?:cd|cat|stat|ls))\s+["']?([\w.-]+)/g,
  /(?<![\w./$-])(\.?[\w-]+(?:\.[a-z]\w*)+(?![\w(])|\.?[a-z][\w-]*(?=\/))/gi,
  /(?:[(,/]\s*)["']([\w.-]+)["'/]/g,
];
/** Python and the shell list the working folder unasked, so a listing counts only from a script that can mean it. */
const LISTS_FOLDERS = /\bls\b|\bfind [."$]|readdir|listdir|scandir|iterdir|glob\(|\bin \S*\*/;
const MOST_NAMES = 200;
const LONGEST_NAME = 255;
const NOWHERE = '/nowhere/stopscore';
export const BAIT = 'project-files';

export interface Touch {
  /** Relative to the project. */
  name: string;
  /** `marker` is a project's for certain, `live` is in the project today, and `guess` is a word of the script. */
  kind: 'marker' | 'live' | 'guess';
}

export interface WireOptions {
  /** The real project. */
  live: string;
  /** The folders, relative to the project, in which the hook runs or has files. */
  folders: string[];
  source: string;
  /** Names that the hook was seen to make for itself. */
  except: Set<string>;
}

/**
 * Shows whether a hook looks into an empty project folder. Each wire is a link to nowhere, so the file still seems
 * missing; but following it, even by `test -f`, sets its access time.
 */
export class Tripwires {
  private readonly wires = new Map<string, Touch>();

  constructor(root: string, { live, folders, source, except }: WireOptions) {
    const guesses = MAY_NAME_FILE.flatMap((pattern) => [...source.matchAll(pattern)].map(([, name = '']) => name));
    for (const folder of folders) {
      const present = entriesOf(join(live, folder)).map(({ name }) => name);
      for (const [kind, names] of [
        ['marker', MARKERS],
        ['live', present],
        ['guess', guesses],
      ] as const) {
        for (const name of [...new Set(names)].slice(0, MOST_NAMES).map((each) => join(folder, each))) {
          if (except.has(name) || !isTelling(basename(name))) continue;
          if (link(NOWHERE, join(root, name))) this.wires.set(join(root, name), { name, kind });
        }
      }
    }
    // A tool that walks the tree passes links by, but enters a folder.
    mkdirSync(join(root, BAIT));
    for (const folder of [join(root, BAIT), ...(LISTS_FOLDERS.test(source) ? [root] : [])]) {
      this.wires.set(folder, { name: '.', kind: 'marker' });
    }
    for (const path of this.wires.keys()) lutimesSync(path, 0, 0);
  }

  /** Call it after looking through the project yourself. */
  rearm(): void {
    for (const [path, { name }] of this.wires) if (name === '.' && statOf(path)) lutimesSync(path, 0, 0);
  }

  touched(): Touch[] {
    return [...this.wires].flatMap(([path, touch]) =>
      lstatSync(path, { throwIfNoEntry: false })?.atimeMs ? [touch] : [],
    );
  }
}

function isTelling(name: string): boolean {
  return !HARMLESS.test(name) && !PYTHON_MODULE.test(name) && Buffer.byteLength(name) <= LONGEST_NAME;
}

/** Some file systems keep no access times for links. `folder` is an empty one to try it in. */
export function tripwiresWork(folder: string): boolean {
  const wire = join(folder, 'wire');
  link(NOWHERE, wire);
  lutimesSync(wire, 0, 0);
  statOf(wire);
  return lstatSync(wire).atimeMs > 0;
}

/** Where tripwires do not work, only the wording is left to go by. */
export function readsLikeGate(source: string): boolean {
  const code = source.replace(/^\s*(?:#|\/\/).*$/gm, '');
  return /(?:^|[;&|(!]|\b(?:if|then|do)\s|\(\[?["'])\s*(?:git|npm|npx|pnpm|yarn|make|cargo|pytest|go|tsc|cd)["'\s]|CLAUDE_PROJECT_DIR|\b(?:subprocess|child_process)\b|\s-[def] +["']?[\w.]/m.test(
    code,
  );
}
