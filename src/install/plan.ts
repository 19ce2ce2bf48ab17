import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../hooks/settings';
import { readSettingsInForce, repositoryOf, type SettingsInForce } from '../hooks/settings-in-force';
import type { HookEntry } from '../hooks/settings-schema';
import { isStandaloneHook } from '../patterns/standalone';
import { UserError } from '../shared/errors';
import { contentOf, realPathOf, statOf } from '../shared/files';
import { type JsonObject, parseObject } from '../shared/json';
import { type FileChange, type InstallPlan, isChange, listBackups, readIfThere } from './apply';
import {
  type InstallableHook,
  isInstalledEntry,
  MARK,
  PROJECT_PREFIX,
  replacePaths,
  runsListProgram,
  runsProgram,
  scriptsOf,
} from './entries';
import { type HookEvent, installedEntries, withEntries, withoutEntries } from './settings-text';
import { type InstallTarget, isUserFolder, LIST_PROGRAM } from './target';

// What `install` and `uninstall` would change. Nothing is written here.

export interface Additions {
  hook?: InstallableHook;
  /** The SessionStart entry of `--keep-history`. */
  history?: JsonObject;
  /** The user's `--timeout`, which also applies to an entry that they have edited. */
  timeout?: number;
}

const NO_SETTINGS = '{}\n';

/** A scope has one installed Stop hook, so a new one replaces it. */
export async function planInstall(target: InstallTarget, { hook, history, timeout }: Additions): Promise<InstallPlan> {
  if (target.scope === 'project' && isUserFolder(target.project)) {
    throw new UserError(
      `In ${target.project}, the project's settings are your user settings, which apply in every project. ` +
        'Leave out --scope, or run this in a project.',
    );
  }
  const { before, text } = await readText(target);
  const inForce = await readSettingsInForce(target.project);
  const replace = (current: string, event: HookEvent, entries: JsonObject[]) =>
    isDeepStrictEqual(installedEntries(current, event), entries)
      ? current
      : withEntries(current, event, entries, target.settings);

  let after = history ? replace(text, 'SessionStart', [history]) : text;
  const settings = () => ({ path: target.settings, before, after: after === text ? before : after });
  if (!hook) return { target, settings: settings() };

  const edited = editedEntry(hook, target, inForce);
  after = replace(after, 'Stop', edited ? [{ ...edited, ...(timeout !== undefined && { timeout }) }] : hook.entries);
  const program = planListProgram(target, hook.list?.programText, after, inForce);
  return { target, settings: settings(), program, exclude: target.scope === 'local' ? planExclude(target) : undefined };
}

export async function planUninstall(target: InstallTarget, events: readonly HookEvent[]): Promise<InstallPlan> {
  const { before, text } = await readText(target);
  const rest = events.reduce(withoutEntries, text);
  const after = rest === text ? before : asBeforeInstall(target, events, rest);
  const program = planListProgram(target, undefined, rest, await readSettingsInForce(target.project));
  return { target, settings: { path: target.settings, before, after }, program };
}

/** Whether the plan brings another Stop hook, or another version of a list. */
export function changesStopHook({ settings, program }: InstallPlan): boolean {
  const [before, after] = [settings.before, settings.after].map((text) => installedEntries(text ?? '', 'Stop'));
  return !isDeepStrictEqual(before, after) || (program !== undefined && isChange(program));
}

/** Names the hook that this install would take out of the settings. */
export function replacedHook({ settings }: InstallPlan): string | undefined {
  const namesIn = (text = NO_SETTINGS) =>
    installedEntries(text, 'Stop').map((entry) =>
      runsListProgram(entry) ? 'a pattern list' : String(entry.statusMessage).slice(MARK.length),
    );
  const kept = namesIn(settings.after);
  const replaced = namesIn(settings.before).filter((name) => !kept.includes(name));
  return replaced.join(', ') || undefined;
}

async function readText({ settings }: InstallTarget): Promise<{ before?: string; text: string }> {
  const before = readIfThere(settings);
  const text = before?.trim() ? before : NO_SETTINGS;
  await parseJson(text.replace(/^\uFEFF/, ''), settings);
  return { before, text };
}

/** The working entry that runs this hook's program already. It stays as the user left it, apart from a wrong path. */
function editedEntry(hook: InstallableHook, target: InstallTarget, { files }: SettingsInForce): HookEntry | undefined {
  const { program, list } = hook;
  const own = files.find(({ path }) => realPathOf(path) === realPathOf(target.settings));
  const entry = own?.entries.find(
    (each) =>
      isInstalledEntry(each) && program && (list ? runsListProgram(each) : runsProgram(each, program, target.project)),
  );
  if (entry?.type !== 'command' || entry.async) return undefined;
  return list ? replacePaths(entry, (word) => isWrongPath(word, target), target.listProgram, target) : entry;
}

/** A path to a list's program that has moved, or that holds only for sessions started in one folder. */
function isWrongPath(word: string, { scope, listProgram }: InstallTarget): boolean {
  if (!word.endsWith(LIST_PROGRAM) || word.endsWith(listProgram)) return false;
  if (word.startsWith('/')) return realPathOf(word) !== realPathOf(listProgram);
  return scope !== 'project' && PROJECT_PREFIX.test(word);
}

/** Without `text` the program is deleted, unless it is the user's own file or another hook still runs it. */
function planListProgram(
  { listProgram: path, settings, project }: InstallTarget,
  text: string | undefined,
  settingsAfter: string,
  { files }: SettingsInForce,
): FileChange {
  const before = readIfThere(path);
  const isForeign = before !== undefined && !isStandaloneHook(before);
  if (text && isForeign) throw new UserError(`${path} was not written by stopscore. Move it away first.`);
  if (text) return { path, before, after: text };
  const remaining = files.flatMap(({ path: file, entries }) =>
    realPathOf(file) === realPathOf(settings) ? entries.filter((entry) => !isInstalledEntry(entry)) : entries,
  );
  // A script of the user's may start the program, too.
  const isUsedElsewhere = remaining
    .flatMap((entry) => scriptsOf(entry, project))
    .some((script) => script.path === realPathOf(path) || contentOf(script.path).includes(LIST_PROGRAM));
  const stays = isForeign || isUsedElsewhere || settingsAfter.includes(LIST_PROGRAM);
  return { path, before, after: stays ? before : undefined };
}

/** The client makes git ignore the local settings only when it writes them itself. */
function planExclude({ project }: InstallTarget): FileChange | undefined {
  const repository = repositoryOf(project);
  if (!repository || !statOf(repository.gitFolder)) return undefined;
  const path = join(repository.gitFolder, 'info/exclude');
  const [before, pattern] = [readIfThere(path), '**/.claude/settings.local.json'];
  if (before?.split(/\r?\n/).includes(pattern)) return undefined;
  return { path, before, after: `${before?.replace(/[^\n]$/, '$&\n') ?? ''}${pattern}\n` };
}

/** Removing the entries also removes empty lists that the file had before. A backup with no other difference has them. */
function asBeforeInstall(target: InstallTarget, events: readonly HookEvent[], rest: string): string {
  const addAndRemove = (text: string, event: HookEvent) =>
    withoutEntries(withEntries(text, event, [{ statusMessage: MARK }], target.settings), event);
  const isOriginal = (backup: string) => {
    if (!parseObject(backup.trim()) || events.reduce(withoutEntries, backup) !== backup) return false;
    try {
      return events.reduce(addAndRemove, backup) === events.reduce(addAndRemove, rest);
    } catch {
      // One of the two has something other than a list for an event.
      return false;
    }
  };
  return listBackups(target).map(contentOf).findLast(isOriginal) ?? rest;
}
