import { lutimesSync, mkdirSync, readdirSync, rmdirSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lstatOf, parentsOf } from '../../shared/files';
import { type Blob, MODES, type ObjectStore } from '../git/objects';
import { isClientFile } from '../paths';
import type { Content } from '../timeline/file-history';

interface Written {
  content: Content;
  stats: Stats | undefined;
}

/** The project's files on disk. Only those that differ from the last stop, or that the hook touched, are written. */
export class WorkingTree {
  private readonly written = new Map<string, Written>();

  constructor(
    private readonly root: string,
    private readonly objects: ObjectStore,
  ) {}

  /** Removes the files of the previous stop that are not among these. */
  removeOthers(files: Map<string, Content>): void {
    for (const path of this.written.keys()) {
      if (files.has(path)) continue;
      removeWithin(this.root, path);
      this.written.delete(path);
    }
  }

  async write(files: Map<string, Content>): Promise<void> {
    const stale = [...files].filter(([path, content]) => !this.isUpToDate(path, content));
    const times = stale.map(([path]) => this.lastTime(path));
    for (const [path] of this.written.size > 0 ? stale : []) removeWithin(this.root, path);
    await this.checkOut(stale.filter((file): file is [string, Blob] => 'oid' in file[1]));
    for (const [path, content] of stale) {
      if ('data' in content)
        writeWithin(this.root, path, content.data, content.mode === MODES.executable ? 0o755 : 0o644);
    }
    for (const [index, [path, content]] of stale.entries()) this.noteWritten(path, content, times[index]);
  }

  /** What the hook keeps under `.claude` is its state, even in a file that was once committed. */
  private isUpToDate(path: string, content: Content): boolean {
    const written = this.written.get(path);
    if (!written || !isSameContent(written.content, content)) return false;
    const stats = lstatOf(join(this.root, path));
    if (isClientFile(path) && 'oid' in content) return true;
    return stats !== undefined && (isClientFile(path) || isUnchanged(stats, written.stats));
  }

  private lastTime(path: string): number | undefined {
    const written = this.written.get(path)?.stats?.mtimeMs;
    return written && Math.max(written, lstatOf(join(this.root, path))?.mtimeMs ?? 0);
  }

  /** A rewritten file gets a time in a later second, since caches such as Python's compare only size and whole seconds. */
  private noteWritten(path: string, content: Content, lastTime: number | undefined): void {
    const file = join(this.root, path);
    const soonest = lastTime === undefined ? 0 : Math.floor(lastTime / 1000) + 1;
    if (soonest * 1000 > (lstatOf(file)?.mtimeMs ?? Number.POSITIVE_INFINITY)) lutimesSync(file, soonest, soonest);
    this.written.set(path, { content, stats: lstatOf(file) });
  }

  private async checkOut(blobs: [string, Blob][]): Promise<void> {
    if (blobs.length === 0) return;
    const env = { GIT_INDEX_FILE: join(this.objects.folder, 'checkout-index'), GIT_WORK_TREE: this.root };
    rmSync(env.GIT_INDEX_FILE, { force: true });
    await this.objects.git(['update-index', '-z', '--index-info'], { env, input: indexInfo(blobs) });
    await this.objects.git(['checkout-index', '--all', '--force'], { env });
  }
}

/** The input of `git update-index -z --index-info`. */
export function indexInfo(blobs: [string, Blob][]): string {
  return blobs.map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}\0`).join('');
}

function isSameContent(one: Content, other: Content): boolean {
  const identity = (content: Content) => ('oid' in content ? content.oid : content.data);
  return one.mode === other.mode && identity(one) === identity(other);
}

function isUnchanged(stats: Stats, then: Stats | undefined): boolean {
  return stats.ino === then?.ino && stats.ctimeMs === then.ctimeMs && stats.size === then.size;
}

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
