import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { parseJson } from '../hooks/settings';
import { isStandaloneHook } from '../patterns/standalone';
import { messageOf, UserError } from '../shared/errors';
import { readUserFile } from '../shared/files';
import { isObject, parseObject } from '../shared/json';
import { withEntry, withoutEntry } from './entry';
import type { InstallTarget } from './target';

/** A file's text before and after. `undefined` stands for no file. */
interface FileChange {
  path: string;
  before?: string;
  after?: string;
}

/** What `install` or `uninstall` would do. */
export interface InstallPlan {
  target: InstallTarget;
  settings: FileChange;
  hook: FileChange;
  /** The settings switch every hook off. */
  hooksDisabled: boolean;
}

/** Plans to install the hook with this text, or without one to uninstall. Nothing is written. */
export async function planInstall(target: InstallTarget, hookText: string | undefined): Promise<InstallPlan> {
  const path = target.settings;
  const before = readIfThere(path);
  const text = before?.trim() ? before : '{}\n';
  const parsed = await parseJson(text.replace(/^\uFEFF/, ''), path);
  const after = hookText ? withEntry(text, target.command, path) : asBeforeInstall(target, text);

  const oldHook = readIfThere(target.hookFile);
  const isForeign = oldHook !== undefined && !isStandaloneHook(oldHook);
  if (isForeign && hookText)
    throw new UserError(`${target.hookFile} was not written by stopscore. Move it away first.`);
  return {
    target,
    settings: { path, before, after: after === text ? before : after },
    hook: { path: target.hookFile, before: oldHook, after: isForeign ? oldHook : hookText },
    hooksDisabled: isObject(parsed) && parsed.disableAllHooks === true,
  };
}

export function isChange({ before, after }: FileChange): boolean {
  return before !== after;
}

/** Gives the path of the backup, if one was needed. At no moment do the settings name a hook that is not there. */
export function applyInstall({ target, settings, hook }: InstallPlan): string | undefined {
  if (readIfThere(settings.path) !== settings.before) {
    throw new UserError(`${settings.path} has changed meanwhile, so it was left alone. Run the command again.`);
  }
  try {
    // Replacing a file needs no right to write to it, but one that is read-only is meant to stay as it is.
    if (isChange(settings) && settings.before !== undefined) accessSync(settings.path, constants.W_OK);
    const backup = isChange(settings) && settings.before ? backUp(target, settings.before) : undefined;
    if (target.scope === 'local') makePrivateFolder(target);
    for (const change of hook.after ? [hook, settings] : [settings, hook]) if (isChange(change)) save(change);
    return backup;
  } catch (error) {
    throw new UserError(
      `Cannot change ${settings.path}: ${messageOf(error)}. Check who may write there, or choose another --scope.`,
      { cause: error },
    );
  }
}

/** Where nothing else has changed since, the backup also has any empty lists that the file had. */
function asBeforeInstall(target: InstallTarget, text: string): string {
  const [folder, prefix] = backupPlace(target);
  const newest = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.startsWith(prefix))
    .sort()
    .at(-1);
  const backup = newest ? readFileSync(join(folder, newest), 'utf8') : '';
  const without = (settings: string) => withoutEntry(settings, target.settings);
  const isOriginal =
    parseObject(backup) && without(backup) === backup && withEntry(backup, target.command, target.settings) === text;
  return isOriginal ? backup : without(text);
}

function backUp(target: InstallTarget, text: string): string {
  makePrivateFolder(target);
  const [folder, prefix] = backupPlace(target);
  const path = join(folder, `${prefix}${new Date().toISOString().replace(/[-:.]/g, '')}.bak`);
  writeFileSync(path, text, { mode: 0o600, flag: 'wx', flush: true });
  return path;
}

function backupPlace({ privateFolder, settings }: InstallTarget): [folder: string, prefix: string] {
  return [privateFolder ?? dirname(settings), `${basename(settings)}.stopscore-`];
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
  const dangles = !existsSync(path) && lstatSync(path, { throwIfNoEntry: false });
  writeAtomically(dangles ? resolve(realpathSync(dirname(path)), readlinkSync(path)) : path, after);
}

/** With its byte-order mark, so that it can be written back as it was. */
function readIfThere(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  readUserFile(path, 'file');
  return readFileSync(path, 'utf8');
}
