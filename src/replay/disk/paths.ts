import { accessSync, constants, realpathSync, type Stats, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, sep } from 'node:path';

/** `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Nothing for a path that is missing, unreadable or malformed: most that are tried here are guesses. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The path without symbolic links, where it exists. */
export function realPathOf(path: string): string {
  return statOf(path) ? realpathSync.native(path) : path;
}

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
