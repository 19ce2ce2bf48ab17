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
import { basename, delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import envPaths from 'env-paths';
import { codeOf, messageOf, UserError } from './errors';

/** A file that ships with the package. This code runs from `dist`, and in tests and scripts from `src/shared`. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, basename(__dirname) === 'dist' ? '..' : '../..', ...parts);
}

/** The platform's place for this kind of stopscore's files. */
export function userFolder(kind: 'data' | 'config' | 'cache'): string {
  return envPaths('stopscore', { suffix: '' })[kind];
}

/** Reads a file that the user named, as UTF-8 without its byte-order mark. `what` names it in an error. */
export function readUserFile(path: string, what: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot read the ${what} ${path}: ${explain(error)}`, { cause: error });
  }
}

function explain(error: unknown): string {
  const causes: Record<string, string> = {
    ENOENT: 'there is no such file. Check the path.',
    EISDIR: 'it is a folder. Name a file in it.',
    EACCES: 'permission denied. Check who may read it.',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8.',
  };
  return causes[codeOf(error) ?? ''] ?? messageOf(error);
}

/** `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The paths that lie in none of the others. */
export function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(other, path)));
}

/** The folders above a path, from the top down. */
export function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === '.' || parent === '/' ? [] : [...parentsOf(parent), parent];
}

/** Nothing for a path that is missing, unreadable or malformed. */
export function statOf(path: string): Stats | undefined {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/** Like `statOf`, but a symbolic link is not followed. */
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

export function isReadable(path: string): boolean {
  return attempt(() => accessSync(path, constants.R_OK) ?? true) ?? false;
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
