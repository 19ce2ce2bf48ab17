import { join, resolve } from 'node:path';
import { configFolder, readObject } from '../hooks/plugins';
import { findProgram, packagePath, statOf } from '../shared/files';
import { isObject, type JsonObject } from '../shared/json';
import { quoteForShell, splitCommands } from '../shared/shell';

const STATUS_MESSAGE = 'stopscore: keeping the history';
export const DEFAULT_DAYS = 30;
export const ENOUGH_DAYS = 365;

export interface Retention {
  /** After this many days the client deletes a transcript. */
  days: number;
  /** The user has taken care of that: with the hook below, or by keeping transcripts for a year or more. */
  kept: boolean;
  /** The hook that `install --keep-history` adds. It is not `working` once the program that it starts is gone. */
  hook?: { database: string | undefined; working: boolean };
}

/** Whether the history outlives the client's clean-up. Cheap to call, since it does not validate the settings. */
export function historyRetention(): Retention {
  const { cleanupPeriodDays, hooks, disableAllHooks } = readObject(join(configFolder(), 'settings.json'));
  const days = typeof cleanupPeriodDays === 'number' && cleanupPeriodDays >= 1 ? cleanupPeriodDays : DEFAULT_DAYS;
  const objectsIn = (list: unknown) => [list].flat().filter(isObject);
  const entry = objectsIn(isObject(hooks) && hooks.SessionStart)
    .flatMap((group) => objectsIn(group.hooks))
    .find(({ statusMessage }) => statusMessage === STATUS_MESSAGE);
  const hook = entry && describeHook(String(entry.command));
  return { days, kept: days >= ENOUGH_DAYS || (hook?.working === true && disableAllHooks !== true), hook };
}

/**
 * A SessionStart hook that starts `ingest` and returns at once. It prints nothing, since Claude would read that, and
 * cannot fail. The driver fits only this Node; if an upgrade removes it, the `stopscore` on the PATH takes over.
 */
export function historyEntry({ db, from, config }: { db: string; from?: string[]; config?: string }): JsonObject {
  const sources = from ? [configFolder(), ...from] : [];
  const flags = [
    ['--db', db],
    ...sources.map((source) => ['--from', source]),
    ...(config ? [['--config', config]] : []),
  ];
  const words = flags.map(([flag, path = '']) => `${flag} ${quoteForShell(resolve(path))}`).join(' ');
  const program = [process.execPath, packagePath('dist', 'cli.js')].map(quoteForShell).join(' ');
  return {
    type: 'command',
    command: `(set -- ingest ${words}; nice ${program} "$@" || nice stopscore "$@") </dev/null >/dev/null 2>&1 &`,
    timeout: 5,
    statusMessage: STATUS_MESSAGE,
  };
}

function describeHook(command: string): Retention['hook'] {
  const words = splitCommands(command).flatMap((each) => each.words);
  const program = words.slice(words.indexOf('nice') + 1).slice(0, 2);
  const database = words.includes('--db') ? words[words.indexOf('--db') + 1] : undefined;
  return { database, working: program.every(statOf) || findProgram('stopscore') !== undefined };
}
