import { extname, resolve } from 'node:path';
import { nameOfHook, toHook } from '../hooks/settings';
import { readSettingsInForce, type SettingsInForce, type SettingsScope, whySilenced } from '../hooks/settings-in-force';
import type { HookEntry } from '../hooks/settings-schema';
import { BUILT_IN_NAME, loadList } from '../patterns/load';
import { standaloneHook } from '../patterns/standalone';
import { UserError } from '../shared/errors';
import { contentOf, isWithin, realPathOf, statOf } from '../shared/files';
import type { RecordMeta } from '../shared/history';
import type { LiveTrace } from '../shared/session';
import type { Store } from '../store/database';
import { findInstall, type Install } from '../store/installs';
import { countStops, listBasicStops, listLiveTraces, stopTimeRange } from '../store/stops';
import { isInstalledEntry, marksOf, runsListProgram, scriptsOf } from './entries';
import { DEFAULT_DAYS, ENOUGH_DAYS, historyRetention } from './history';
import { LIST_PROGRAM } from './target';

/** The Stop hooks that apply in a project, and the state of the history. Times are in milliseconds since 1970. */
export interface Status {
  project: string;
  hooks: HookStatus[];
  /** Settings that the client skips, in whole or in part. */
  problems: string[];
  history: HistoryStatus;
}

export interface HookStatus {
  /** Its command, address or prompt. */
  hook: string;
  scope: SettingsScope | 'plugin';
  /** The settings file, or the plugin's id. */
  source: string;
  on: boolean;
  /** Why it is not on. */
  problem: string | null;
  isScriptMissing: boolean;
  /** Set for the hook that `install` added. */
  installed: { name: string | null; path: string | null; since: number | null; list: ListState | null } | null;
  lastRan: number | null;
  lastBlocked: number | null;
  lastFailed: number | null;
}

/** `behind`: installing the list again would give another program. `unknown`: nothing says which file it came from. */
export type ListState = 'current' | 'behind' | 'unreadable' | 'unknown';

export interface HistoryStatus {
  safe: boolean;
  /** After this many days the client deletes a transcript. */
  cleanupPeriodDays: number;
  /** The hook of `install --keep-history` is there, and works. */
  keeping: boolean;
  /** Why that hook does not work, if it is there. */
  problem: string | null;
  stops: number;
  oldestStop: number | null;
}

type Stops = (RecordMeta & { live?: LiveTrace })[];

export async function readStatus(store: Store, sources: string[], project: string): Promise<Status> {
  const inForce = await readSettingsInForce(project);
  const { files, plugins } = inForce;
  const traces = listLiveTraces(store, { sources });
  const stops = listBasicStops(store, { sources }, { ids: [...traces.keys()] }).map((stop) => ({
    ...stop,
    live: traces.get(stop.id),
  }));
  const places = [
    ...files.map(({ scope, path, entries }) => ({ scope, source: path, entries })),
    ...plugins.map(({ id, entries }) => ({ scope: 'plugin' as const, source: id, entries })),
  ];
  const hooks = places.flatMap(({ scope, source, entries }) =>
    entries.map((entry): HookStatus => {
      const missing = missingScript(entry, project);
      const problem = whySilenced(files, scope) ?? missing ?? null;
      const isOfProject = scope === 'project' || scope === 'local';
      return {
        hook: nameOfHook(toHook(entry)),
        scope,
        source,
        on: problem === null,
        problem,
        isScriptMissing: missing !== undefined,
        installed: isInstalledEntry(entry) ? describeInstall(entry, findInstall(store, source), project) : null,
        ...lastActivity(entry, isOfProject ? stops.filter((stop) => isWithin(project, stop.project)) : stops),
      };
    }),
  );
  const problems = [...files, ...plugins].flatMap((each) => each.problems);
  return { project, hooks, problems, history: historyStatus(inForce, store, sources) };
}

/** A command of several steps may test for its script, and a word with no extension may be a package, as after npx. */
function missingScript(entry: HookEntry, project: string): string | undefined {
  const needed = scriptsOf(entry, project).filter(
    ({ path, isRelative, oneOfSteps }) => !oneOfSteps && (!isRelative || extname(path)),
  );
  const missing = needed.find(({ path }) => !statOf(path));
  return missing && `its script ${missing.path} is missing`;
}

function describeInstall(entry: HookEntry, install: Install | undefined, project: string): HookStatus['installed'] {
  const program = scriptsOf(entry, project).find(({ path }) => path.endsWith(LIST_PROGRAM))?.path;
  const list = runsListProgram(entry) ? listState(contentOf(program ?? ''), install) : null;
  return { name: install?.hook ?? null, path: install?.path ?? null, since: install?.time ?? null, list };
}

function listState(programText: string, install: Install | undefined): ListState {
  // A program names its list, in JSON if release 0.1.0 wrote it.
  const isBuiltIn = new RegExp(`name"?: ?["']${BUILT_IN_NAME}["']`).test(programText);
  const path = isBuiltIn ? undefined : install?.path;
  if (!isBuiltIn && !(path && programText)) return 'unknown';
  try {
    return standaloneHook(loadList(path ?? undefined)) === programText ? 'current' : 'behind';
  } catch (error) {
    if (error instanceof UserError) return 'unreadable';
    throw error;
  }
}

/** `stops` come oldest first. */
function lastActivity(entry: HookEntry, stops: Stops): Pick<HookStatus, 'lastRan' | 'lastBlocked' | 'lastFailed'> {
  const marks = marksOf(entry);
  const isOwn = ({ command = '' }: { command?: string }) =>
    marks.includes(command) || (runsListProgram(entry) && command.includes(LIST_PROGRAM));
  const last = (...kinds: ('calls' | 'blocks' | 'errors')[]) =>
    stops.findLast(({ live }) => kinds.some((kind) => live?.[kind].some(isOwn)))?.time ?? null;
  return { lastRan: last('calls', 'blocks', 'errors'), lastBlocked: last('blocks'), lastFailed: last('errors') };
}

function historyStatus({ files }: SettingsInForce, store: Store, sources: string[]): HistoryStatus {
  const { hook } = historyRetention();
  const userWide = files.filter(({ scope }) => scope === 'user' || scope === 'managed');
  const daysIn = (among: typeof files) =>
    Number(among.map(({ values }) => values.cleanupPeriodDays).findLast(Boolean) ?? DEFAULT_DAYS);
  // The clean-up of any session covers all projects.
  const cleanupPeriodDays = Math.min(daysIn(userWide), daysIn(files));
  const faults = [
    files.some(({ scope, isSkipped }) => scope === 'user' && isSkipped) && 'Claude Code skips your settings file',
    whySilenced(userWide, 'user'),
    hook?.working === false && 'the stopscore that it starts is gone',
    hook?.database &&
      realPathOf(hook.database) !== realPathOf(resolve(store.name)) &&
      `it writes to another database, ${hook.database}`,
  ];
  const problem = (hook && faults.find(Boolean)) || null;
  const keeping = hook !== undefined && problem === null;
  return {
    safe: keeping || cleanupPeriodDays >= ENOUGH_DAYS,
    cleanupPeriodDays,
    keeping,
    problem,
    stops: countStops(store, { sources }),
    oldestStop: stopTimeRange(store, { sources })?.first ?? null,
  };
}
