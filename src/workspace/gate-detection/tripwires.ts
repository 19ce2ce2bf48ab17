import { lutimesSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { link } from '../../sandbox/copy';
import { lstatOf, statOf } from '../../shared/files';
import { mayListFolder, namesNotFollowed } from './wording';

const NOWHERE = '/nowhere/stopscore';
export const BAIT = 'project-files';

export interface Wire {
  /** Relative to the project. */
  name: string;
  /** A `certain` name is the project's. One that was `seen` in it may be the hook's state, and a `guess` is a word of the script. */
  kind: 'certain' | 'seen' | 'guess';
}

/**
 * Shows whether a hook looks into an empty project folder. Each wire is a link to nowhere, so the file still seems
 * missing; but following it, even by `test -f`, sets its access time.
 */
export class Tripwires {
  private readonly wires = new Map<string, Wire>();
  /** The hook asks for these in a way that sets no access time. */
  private readonly unwatched: Wire[];

  /** Of two wires with one name, the first counts. `source` is the text of the hook. */
  constructor(root: string, wires: Wire[], source: string) {
    for (const wire of wires) if (link(NOWHERE, join(root, wire.name))) this.wires.set(join(root, wire.name), wire);
    const notFollowed = namesNotFollowed(source);
    this.unwatched = [...this.wires.values()].filter(
      ({ name, kind }) => kind !== 'guess' && notFollowed.includes(name),
    );
    // A tool that walks the tree passes links by, but enters a folder.
    mkdirSync(join(root, BAIT), { recursive: true });
    for (const folder of [join(root, BAIT), ...(mayListFolder(source) ? [root] : [])]) {
      this.wires.set(folder, { name: '.', kind: 'certain' });
    }
    for (const path of this.wires.keys()) lutimesSync(path, 0, 0);
  }

  /** Call it after looking through the project yourself. */
  rearm(): void {
    for (const [path, { name }] of this.wires) if (name === '.' && statOf(path)) lutimesSync(path, 0, 0);
  }

  touched(): Wire[] {
    const followed = [...this.wires].filter(([path]) => lstatOf(path)?.atimeMs).map(([, wire]) => wire);
    return [...followed, ...this.unwatched];
  }
}

/** Some file systems keep no access times for links. `folder` is an empty one to try it in. */
export function tripwiresWork(folder: string): boolean {
  const wire = join(folder, 'wire');
  link(NOWHERE, wire);
  lutimesSync(wire, 0, 0);
  statOf(wire);
  return Boolean(lstatOf(wire)?.atimeMs);
}
