import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isWithin, parentsOf, realPathOf } from '../shared/files';

/** Converts the absolute paths of a transcript to paths in one checkout. */
export class ProjectPaths {
  private readonly rootPaths: string[];

  /** `recordedRoot` is the top's path in the transcript, if it has since been renamed. */
  constructor(
    readonly root: string,
    recordedRoot = root,
  ) {
    this.rootPaths = [...new Set([root, recordedRoot, realPathOf(root)])];
  }

  /** The path relative to the top. `undefined` if it is outside the checkout, in `.git`, or in one of the client's worktrees. */
  within(path: string): string | undefined {
    const inner = this.rootPaths.map((root) => relative(root, path)).find((each) => !/^\.\.(\/|$)/.test(each));
    return inner === undefined || /(^|\/)(\.git(\/|$)|\.claude\/worktrees\/)|\0/i.test(inner) ? undefined : inner;
  }

  /** Whether git, run in this folder, worked on this checkout and not on one nested in it. */
  isOwnFolder(folder: string | undefined): boolean {
    const inner = folder === undefined ? undefined : this.within(folder);
    if (inner === undefined || this.nestedWorktree(join(this.root, inner))) return false;
    return ![inner, ...parentsOf(inner)].some((each) => each !== '' && existsSync(join(this.root, each, '.git')));
  }

  /** The top of the worktree inside this checkout that a folder lies in, if any. */
  nestedWorktree(folder: string): string | undefined {
    const root = worktreeAround(folder)?.root;
    return root !== this.root && root && isWithin(this.root, root) ? root : undefined;
  }
}

/** The worktree that a folder lies in, going by the usual places: `.claude/worktrees/NAME` and `.worktrees/NAME`. */
export function worktreeAround(folder: string): { root: string; parent: string } | undefined {
  const [root, parent] = /^(.+)\/(?:\.claude\/|\.)worktrees\/[^/]+/.exec(folder) ?? [];
  return root && parent ? { root, parent } : undefined;
}

/** Whether a file is the one named, lies in the folder named, or fits the glob. */
export function matchesPath(pattern: string, path: string): boolean {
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
