import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parentsOf } from '../shared/files';

/** Relates the absolute paths of a transcript to one checkout. Paths within it are relative to its top. */
export class ProjectPaths {
  private readonly spellings: string[];

  constructor(readonly root: string) {
    this.spellings = existsSync(root) ? [root, realpathSync(root)] : [root];
  }

  /** `undefined` for what is no file of this checkout: outside it, in git's own folder, or in one of the client's worktrees. */
  within(path: string): string | undefined {
    const inner = this.spellings.map((root) => relative(root, path)).find((each) => !/^\.\.(\/|$)/.test(each));
    return inner === undefined || /(^|\/)(\.git(\/|$)|\.claude\/worktrees\/)|\0/i.test(inner) ? undefined : inner;
  }

  /** Whether git, run in this folder, worked on this checkout and not on one nested in it. */
  isOwnFolder(folder: string | undefined): boolean {
    const inner = folder === undefined ? undefined : this.within(folder);
    if (inner === undefined || this.isOtherWorktree(join(this.root, inner))) return false;
    return ![inner, ...parentsOf(inner)].some((each) => each !== '' && existsSync(join(this.root, each, '.git')));
  }

  isOtherWorktree(folder: string): boolean {
    return /(^|\/)(\.claude\/|\.)worktrees\//.test(relative(this.root, folder));
  }
}

/** Whether a file is the one named, lies in the folder named, or fits the glob. */
export function covers(pattern: string, path: string): boolean {
  if (!/[*?]/.test(pattern)) return pattern === '' || path === pattern || path.startsWith(`${pattern}/`);
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, '[^/]*')
    .replaceAll('?', '[^/]');
  return new RegExp(`^${source}(/|$)`).test(path);
}

/** The client's settings, hooks and their counters. They are not the project's sources. */
export function isClientFile(path: string): boolean {
  return /(^|\/)\.claude(\/|$)/.test(path);
}
