import { mkdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { wordsIn } from '../../sandbox/hook-files';
import { isFreePlace, link, NOWHERE, wasUsed, watchUse } from '../../sandbox/scratch-files';
import { getOrAdd } from '../../shared/collections';
import { entriesOf, isWithin, statOf } from '../../shared/files';
import { runGit, splitOutput } from '../git/checkout';
import { guessNames, mayListFolder, namesNotFollowed, PROJECT_MARKERS } from './hints';

/** A tool that walks a tree skips links, but enters this folder. */
export const DECOY_FOLDER = 'stopscore-placeholder';

/** A name in an empty project that is watched. */
export interface Tripwire {
  /** Relative to the project. */
  name: string;
  /**
   * `certain`: the file is the project's. `seen`: it was in the project, but may be the hook's state.
   * `guess`: it is only a word in the hook's text.
   */
  kind: 'certain' | 'seen' | 'guess';
}

/** Launchers and version managers look for these before they start any program. */
const READ_BY_LAUNCHERS = /^(?:\.config|\.env.*|\.nvmrc|\..+-versions?|\.?mise.*|bunfig\.toml|pyvenv\.cfg)$/;
/** `python -c` looks in the working folder for each module that it imports. */
const PYTHON_MODULE = /^(?:json|re|types|enum|collections|operator|string|token|locale|logging|email|http|select)$/;
const MOST_NAMES = 200;
const LONGEST_NAME = 255;
const RECENT_COMMITS = 200;

/**
 * Shows whether a hook looks into an empty project folder. Each tripwire is a link to nowhere, so the file still seems
 * missing. But following it, even by `test -f`, sets its access time.
 */
export class Tripwires {
  private readonly watched = new Map<string, Tripwire>();
  /** The hook asks for these in a way that sets no access time. */
  private readonly unwatchable: Tripwire[];
  /** Listing these is a look too. The replay lists them itself between calls. */
  private readonly folders: string[] = [];

  /** Of two tripwires with one name, the first counts. `source` is the text of the hook. */
  constructor(root: string, tripwires: Tripwire[], source: string) {
    mkdirSync(join(root, DECOY_FOLDER), { recursive: true });
    for (const tripwire of tripwires) {
      const path = join(root, tripwire.name);
      if (isWithin('.claude', tripwire.name) && isFreePlace(path)) mkdirSync(dirname(path), { recursive: true });
      if (tripwire.name.includes(sep) && !isFreePlace(path)) continue;
      if (link(NOWHERE, path)) this.watch(path, tripwire);
      // `grep -r` and `find` list the folder of a tracked file, and pass its link by.
      const folder = dirname(tripwire.name);
      if (tripwire.kind === 'certain' && folder.startsWith('.claude/')) this.watchFolder(join(root, folder), folder);
    }
    const notFollowed = namesNotFollowed(source);
    this.unwatchable = [...this.watched.values()].filter(
      ({ name, kind }) => kind !== 'guess' && notFollowed.includes(name),
    );
    this.watchFolder(join(root, DECOY_FOLDER), '.');
    if (mayListFolder(source)) this.watchFolder(root, '.');
  }

  /** Counts any reading of this path as a look at the tripwire. */
  watch(path: string, tripwire: Tripwire): void {
    this.watched.set(path, tripwire);
    watchUse(path);
  }

  /** Call it just before each call of the hook. */
  arm(): void {
    for (const folder of this.folders) watchUse(folder);
  }

  /** Those that were touched since the last time that this was asked. */
  takeTouched(): Tripwire[] {
    const touched = [...this.watched].filter(([path]) => wasUsed(path));
    for (const [path] of touched) watchUse(path);
    return [...touched.map(([, tripwire]) => tripwire), ...this.unwatchable];
  }

  private watchFolder(path: string, name: string): void {
    if (!this.watched.has(path)) this.folders.push(path);
    this.watch(path, { name, kind: 'certain' });
  }
}

/** Chooses the names to watch: every one that a rebuilt project might have, and those in the hook's text. */
export class TripwirePlan {
  private readonly tracked = new Map<string, Promise<string[]>>();

  /** `folders` are relative to the project. `used` are the absolute paths that the session read or wrote. */
  async choose(project: string, folders: string[], used: string[], source: string): Promise<Tripwire[]> {
    const words = wordsIn(source);
    const at = (folder: string, kind: Tripwire['kind'], names: string[]) =>
      [...new Set(names)]
        .filter((name) => isWorthWatching(name) && (words.has(name) || !READ_BY_LAUNCHERS.test(name)))
        .slice(0, MOST_NAMES)
        .map((name) => ({ name: join(folder, name), kind }));
    const usedIn = (folder: string) =>
      used.filter((file) => isWithin(folder, file)).map((file) => file.slice(folder.length + 1));

    const inFolders = folders.map(async (folder) => {
      const real = join(project, folder);
      const present = entriesOf(real).map(({ name }) => name);
      return [
        ...at(folder, 'certain', [...PROJECT_MARKERS, ...(await this.trackedIn(real)).map(firstPart)]),
        ...at(folder, 'seen', [...usedIn(real).map(firstPart), ...present]),
        ...at(folder, 'guess', guessNames(source)),
      ];
    });
    // Sessions keep plans and task lists here. The files that a hook gets as they are today take these places first.
    const claude = join(project, '.claude');
    const isNote = (name: string) => !/^(?:settings\.|worktrees\/)/.test(name);
    const notes = [
      ...at(
        '.claude',
        'certain',
        (await this.trackedIn(claude)).filter((name) => name.endsWith('.md')),
      ),
      ...at('.claude', 'seen', [...usedIn(claude), ...(await this.trackedIn(claude))].filter(isNote)),
    ];
    return [...(await Promise.all(inFolders)).flat(), ...notes.filter(({ name }) => isNamedIn(words, name))];
  }

  private trackedIn(folder: string): Promise<string[]> {
    return getOrAdd(this.tracked, folder, () => (statOf(folder) ? trackedPaths(folder) : Promise.resolve([])));
  }
}

/** A deep path in `.claude` is watched only if the hook names its top folder, since there may be hundreds. */
function isNamedIn(words: Set<string>, name: string): boolean {
  const [, top = '', ...rest] = name.split(sep);
  return rest.length === 0 || words.has(top);
}

/** What git tracks in a folder today, and what a recent commit on any branch added or deleted. */
async function trackedPaths(folder: string): Promise<string[]> {
  const log = ['log', '--all', '--reflog', `-${RECENT_COMMITS}`, '--no-show-signature', '--format='];
  const listings = [
    ['ls-tree', ...(folder.endsWith('/.claude') ? ['-r'] : []), '--name-only', '-z', 'HEAD'],
    [...log, '--diff-filter=AD', '--no-renames', '--relative', '--name-only', '-z'],
  ].map((args) => runGit(args, { cwd: folder }).catch(() => ''));
  return [...new Set((await Promise.all(listings)).flatMap((listing) => splitOutput(listing, '\0')))];
}

function firstPart(path: string): string {
  return path.split(sep, 1).join();
}

function isWorthWatching(name: string): boolean {
  const isValid = Buffer.byteLength(name) <= LONGEST_NAME && !name.includes('\0') && !/(?:^|\/)\.*(?:\/|$)/.test(name);
  return isValid && name !== '.claude' && !PYTHON_MODULE.test(name);
}
