import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { messageOf, UserError } from '../shared/errors';

/** Writes a file that the user named, in one step and through a symbolic link. Without `mode`, a file keeps its own. */
export function saveFile(path: string, text: string, mode?: number): void {
  refuseOtherThanFile(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, text, { mode });
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${messageOf(error)}. Name a file that you may write.`, { cause: error });
  }
}

export function refuseToReplace(path: string, remedy: string, isOurs = (_text: string) => false): void {
  refuseOtherThanFile(path);
  if (existsSync(path) && !isOurs(readFileSync(path, 'utf8'))) {
    throw new UserError(`${path} exists already, and was left as it is. ${remedy}`);
  }
}

function refuseOtherThanFile(path: string): void {
  if (existsSync(path) && !statSync(path).isFile()) throw new UserError(`${path} is not a file. Name a file to write.`);
}
