import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../shared/errors';
import { entriesOf, realPathOf, statOf } from '../shared/files';

const SMALL = { entries: 200, bytes: 4 * 1024 * 1024 };

/** Copies a file or folder. A link in it keeps leading to the real file, and what is there already stays. */
export function copyTree(from: string, to: string): void {
  const isFolder = statOf(from)?.isDirectory();
  if (!isFreePlace(to) && !(isFolder && statOf(to)?.isDirectory() && realPathOf(to) === to)) return;
  mkdirSync(isFolder ? to : dirname(to), { recursive: true });
  if (!isFolder) copyIfStillThere(from, to);
  for (const entry of entriesOf(from)) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isSymbolicLink()) link(realPathOf(source), target);
    else if (entry.isDirectory() || entry.isFile()) copyTree(source, target);
  }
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

/** Whether a file or folder is cheap enough to copy for every session. */
export function isSmall(path: string, left = { ...SMALL }): boolean {
  const found = statOf(path);
  left.entries -= 1;
  left.bytes -= found?.size ?? 0;
  if (left.entries < 0 || left.bytes < 0) return false;
  return entriesOf(path).every((entry) => entry.isSymbolicLink() || isSmall(join(path, entry.name), left));
}

/** Whether something new can be made at this path in a scratch folder, and not through a link into a real one. */
export function isFreePlace(path: string): boolean {
  let parent = dirname(path);
  while (!statOf(parent)) parent = dirname(parent);
  return !statOf(path) && realPathOf(parent) === parent;
}

/** A live hook or an editor may remove a file between the listing of its folder and the copy. */
function copyIfStillThere(from: string, to: string): void {
  try {
    copyFileSync(from, to);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}
