import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { codeOf, messageOf, UserError } from './errors';

/** A file that ships with the package. Both `src` and `dist` lie one level below its root. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', ...parts);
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
