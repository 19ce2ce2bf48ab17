import { constants, copyFileSync, lutimesSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../shared/errors';
import { entriesOf, lstatOf, realPathOf, statOf } from '../shared/files';

/** The target of a link that must look like a missing file. */
export const NOWHERE = '/nowhere/stopscore';

export const SMALL = { entries: 200, bytes: 4 * 1024 * 1024 };

/** Copies a file or folder. A link in it keeps leading to the real file, and what is there already stays. */
export function copyTree(from: string, to: string): void {
  const isFolder = statOf(from)?.isDirectory();
  if (!isFreePlace(to) && !(isFolder && statOf(to)?.isDirectory() && realPathOf(to) === to)) return;
  mkdirSync(isFolder ? to : dirname(to), { recursive: true });
  if (!isFolder) copyFile(from, to);
  for (const entry of entriesOf(from)) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isSymbolicLink()) link(realPathOf(source), target);
    else if (entry.isDirectory() || entry.isFile()) copyTree(source, target);
  }
}

/** Keeps the time of the last change. False for a file that has just been removed, or that the user cannot read. */
export function copyFile(from: string, to: string): boolean {
  try {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
  } catch (error) {
    if (['ENOENT', 'EACCES', 'EPERM'].includes(codeOf(error) ?? '')) return false;
    throw error;
  }
  lutimesSync(to, 0, (statOf(from)?.mtimeMs ?? 0) / 1000);
  return true;
}

/** Makes a symbolic link at `path`, unless something is there. */
export function link(target: string, path: string): boolean {
  try {
    symlinkSync(target, path);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Whether a file or folder is cheap enough to copy for every session. Its size is taken off `left`. */
export function isSmall(path: string, left = { ...SMALL }): boolean {
  const found = statOf(path);
  left.entries -= 1;
  left.bytes -= found?.size ?? 0;
  if (left.entries < 0 || left.bytes < 0) return false;
  const entries = found?.isDirectory() ? entriesOf(path) : [];
  if (entries.length > left.entries) return false;
  return entries.every((entry) => entry.isSymbolicLink() || isSmall(join(path, entry.name), left));
}

/** Whether something new can be made at this path in a scratch folder, and not through a link into a real one. */
export function isFreePlace(path: string): boolean {
  let parent = dirname(path);
  while (!lstatOf(parent)) parent = dirname(parent);
  return !lstatOf(path) && Boolean(lstatOf(parent)?.isDirectory()) && realPathOf(parent) === parent;
}

/** Clears the access time. The system sets it again when a link is followed, a folder listed or a file read. */
export function watchUse(path: string): void {
  const found = lstatOf(path);
  if (found) lutimesSync(path, 0, found.mtimeMs / 1000);
}

export function wasUsed(path: string): boolean {
  return Boolean(lstatOf(path)?.atimeMs);
}

/** Some file systems keep no access times for links. `folder` is an empty one to try it in. */
export function canWatchUse(folder: string): boolean {
  const path = join(folder, 'link');
  link(NOWHERE, path);
  watchUse(path);
  statOf(path);
  return wasUsed(path);
}

/** Tells what has been written in some folders since it was made. */
export class WrittenFiles {
  private readonly before: Map<string, string>;

  constructor(
    private readonly folders: string[],
    private readonly isIgnored: (path: string) => boolean = () => false,
  ) {
    this.before = this.scan();
  }

  /** The entries that are new, changed or removed. A link counts only by its presence. */
  list(): string[] {
    const now = this.scan();
    const changed = [...now].filter(([path, state]) => this.before.get(path) !== state).map(([path]) => path);
    const mayLack = now.size - changed.length < this.before.size;
    const removed = mayLack ? [...this.before.keys()].filter((path) => !now.has(path) && !this.isInIgnored(path)) : [];
    return [...changed, ...removed];
  }

  private isInIgnored(path: string): boolean {
    return !this.folders.includes(path) && (this.isIgnored(path) || this.isInIgnored(dirname(path)));
  }

  private scan(): Map<string, string> {
    const states = new Map<string, string>();
    const visit = (folder: string) => {
      for (const entry of entriesOf(folder)) {
        const path = `${folder}/${entry.name}`;
        if (this.isIgnored(path)) continue;
        const file = entry.isFile() ? lstatOf(path) : undefined;
        states.set(path, file ? `${file.size} ${file.mtimeMs} ${file.mode}` : entry.isDirectory() ? 'folder' : 'link');
        if (entry.isDirectory()) visit(path);
      }
    };
    for (const folder of this.folders) visit(folder);
    return states;
  }
}
