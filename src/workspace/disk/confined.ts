import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lstatOf, parentsOf } from '../../shared/files';

// A commit or the hook may leave a symlink anywhere below the root, so none is ever followed on the way to a file.

export function writeWithin(root: string, path: string, data: string | Buffer, mode = 0o644): void {
  for (const folder of parentsOf(path)) makeFolder(join(root, folder));
  rmSync(join(root, path), { recursive: true, force: true });
  writeFileSync(join(root, path), data, { mode, flag: 'wx' });
}

export function makeFolderWithin(root: string, path: string): void {
  for (const folder of [...parentsOf(path), path]) makeFolder(join(root, folder));
}

/** Also removes the folders that this leaves empty, as git does. */
export function removeWithin(root: string, path: string): void {
  const folders = parentsOf(path).map((folder) => join(root, folder));
  if (!folders.every((folder) => lstatOf(folder)?.isDirectory())) return;
  rmSync(join(root, path), { recursive: true, force: true });
  for (const folder of folders.reverse()) {
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

function makeFolder(path: string): void {
  if (lstatOf(path)?.isDirectory()) return;
  rmSync(path, { force: true });
  mkdirSync(path);
}
