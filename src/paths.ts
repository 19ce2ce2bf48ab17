import {
  accessSync,
  constants,
  type Dirent,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path';

/** `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The folders above a path, from the top down. */
export function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === '.' || parent === '/' ? [] : [...parentsOf(parent), parent];
}

/** Nothing for a path that is missing, unreadable or malformed: most that are tried here are guesses. */
export function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Of the thing itself, not of what it links to. */
export function lstatOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** The path without symbolic links, where it exists. */
export function realPathOf(path: string): string {
  return (statOf(path) && attempt(() => realpathSync.native(path))) ?? path;
}

/** None for what is missing, unreadable or no folder. */
export function entriesOf(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Empty for what is missing or unreadable. */
export function contentOf(path: string): string {
  return attempt(() => readFileSync(path, 'utf8')) ?? '';
}

export function findProgram(name: string, searchPath = process.env.PATH ?? ''): string | undefined {
  const folders = searchPath.split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

function isProgram(path: string): boolean | undefined {
  return attempt(() => {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  });
}

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
