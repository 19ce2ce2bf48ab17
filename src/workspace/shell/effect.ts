import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** What a command did to a checkout, as far as its words and its output tell. Paths are absolute. */
export type Effect =
  /** It may have changed these files or folders, or without `paths` any. */
  | { type: 'write'; paths?: string[] }
  | { type: 'remove'; paths: string[] }
  | { type: 'copy'; from: string; to: string }
  | { type: 'stage'; paths: string[]; untracked: boolean }
  | { type: 'unstage'; paths?: string[] }
  | { type: 'restore'; paths: string[] }
  | { type: 'stash'; untracked: boolean }
  | { type: 'unstash' | 'discard' }
  | GitCall
  | { type: 'head'; commit: string }
  /** Every file that differed from the commit, with git's two letters for it. Porcelain paths start at the top. */
  | { type: 'status'; files: { state: string; path: string }[]; fromTop: boolean; complete: boolean };

/** A git command that may have moved HEAD. The reflog says whether it did, and where to. */
export interface GitCall {
  type: 'git';
  verb: string;
  args: string[];
  /** The commit that it reported making. */
  made?: { commit: string; branch?: string };
  /** What it restored, if its arguments were files and not a branch. */
  paths?: string[];
}

/** `folder` is where the command ran, if that is known. `by` names the command. */
export type PlacedEffect = Effect & { folder?: string; by?: string };

export const ANY_WRITE: Effect = { type: 'write' };

/** Absolute paths. `undefined` if one has a variable in it, or is relative to an unknown folder. */
export function resolvePaths(folder: string | undefined, words: string[]): string[] | undefined {
  const paths = words.map((word) => word.replace(/^~(?=\/|$)/, homedir()));
  if (paths.some((path) => /[$`{]/.test(path) || (!folder && !path.startsWith('/')))) return undefined;
  return paths.map((path) => resolve(folder ?? '/', path));
}
