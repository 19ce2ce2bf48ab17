import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { messageOf, UserError } from '../shared/errors';
import { entriesOf, lstatOf, readUserFile } from '../shared/files';
import type { InstallTarget } from './target';

/** A file's text before and after. `undefined` stands for no file. */
export interface FileChange {
  path: string;
  before?: string;
  after?: string;
}

/** What `install` or `uninstall` would do. */
export interface InstallPlan {
  target: InstallTarget;
  settings: FileChange;
  /** The program of a pattern list. */
  program?: FileChange;
  /** Git's list of files to ignore. */
  exclude?: FileChange;
}

/** Makes the changes, and gives the path of the backup if one was needed. */
export function applyPlan(plan: InstallPlan): string | undefined {
  const { target, settings } = plan;
  const overtaken = changesOf(plan).find(({ path, before }) => readIfThere(path) !== before);
  if (overtaken) {
    throw new UserError(`${overtaken.path} has changed meanwhile, so it was left alone. Run the command again.`);
  }
  try {
    // Replacing a file needs no right to write to it, but one that is read-only is meant to stay as it is.
    if (isChange(settings) && settings.before !== undefined) accessSync(settings.path, constants.W_OK);
    const backup = isChange(settings) && settings.before ? backUp(target, settings.before) : undefined;
    if (target.scope === 'local') makePrivateFolder(target);
    for (const change of changesOf(plan)) save(change);
    return backup;
  } catch (error) {
    throw new UserError(
      `Cannot change ${settings.path}: ${messageOf(error)}. Check who may write there, or choose another --scope.`,
      { cause: error },
    );
  }
}

/** The files that change, in an order in which the settings never name a program that is not there. */
export function changesOf({ settings, program, exclude }: InstallPlan): FileChange[] {
  const order = program?.after ? [exclude, program, settings] : [exclude, settings, program];
  return order.filter((change) => change !== undefined).filter(isChange);
}

export function isChange({ before, after }: FileChange): boolean {
  return before !== after;
}

/** With its byte-order mark, so that it can be written back as it was. */
export function readIfThere(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  readUserFile(path, 'file');
  return readFileSync(path, 'utf8');
}

/** Oldest first. */
export function listBackups(target: InstallTarget): string[] {
  const prefix = backupPrefix(target);
  const paths = entriesOf(dirname(prefix)).map(({ name }) => join(dirname(prefix), name));
  return paths.filter((path) => path.startsWith(prefix)).sort();
}

function backUp(target: InstallTarget, text: string): string {
  makePrivateFolder(target);
  const path = `${backupPrefix(target)}${new Date().toISOString().replace(/[-:.]/g, '')}.bak`;
  writeFileSync(path, text, { mode: 0o600, flag: 'wx', flush: true });
  return path;
}

function backupPrefix({ privateFolder, settings }: InstallTarget): string {
  return join(privateFolder ?? dirname(settings), `${basename(settings)}.stopscore-`);
}

function makePrivateFolder({ privateFolder }: InstallTarget): void {
  if (privateFolder) save({ path: join(privateFolder, '.gitignore'), after: '*\n' });
}

function save({ path, after }: FileChange): void {
  if (after === undefined) {
    rmSync(path);
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  // The library follows a symlink only to a file that exists.
  const dangles = !existsSync(path) && lstatOf(path);
  writeAtomically(dangles ? resolve(realpathSync(dirname(path)), readlinkSync(path)) : path, after);
}
