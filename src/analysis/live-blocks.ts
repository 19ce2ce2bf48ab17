import { basename } from 'node:path';
import { WEEK_MS } from '../shared/calendar';
import type { BasicStop, Selection } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { type Install, isInstalledHook, listInstalls } from '../store/installs';
import { loadOutcomes } from '../store/runs';
import { listLiveTraces } from '../store/stops';
import { type AuditedStop, GOAL_HOOK, hookedTurns, shortName, stopsOfTurns } from './hooked-turns';
import { type Rate, rateOf } from './rates';
import { isBlocked, withOutcomes } from './replayed-stops';
import { isDecided } from './stop-kinds';

/** What one live hook did after a date. */
export interface LiveHook {
  name: string;
  /** It left a trace in the transcripts. */
  ran: boolean;
  blocks: number;
  /** The blocks after which Claude called a tool, and did not only talk. */
  blocksWithTool: number;
}

/** The blocks that a replay predicted, beside those that the same hook then made live. */
export interface Prediction {
  run: number;
  hook: string;
  /** The stops that the run was replayed on. It predicts from those before the date, where it has any. */
  basis: 'before' | 'after';
  /** The share of those stops that the run blocked. */
  predicted: Rate;
  /** The blocks after the date, had that share held. */
  expectedBlocks: number;
  /** The share of stops after the date that this hook, and no other, blocked live. */
  happened: Rate;
}

interface Sides {
  before: BasicStop[];
  after: BasicStop[];
  at: number;
  /** Oldest first. */
  runs: Run[];
}

/** A hook, and how to recognise its calls and blocks in a transcript. */
interface KnownHook {
  name: string;
  owns(trace: { command?: string; reason?: string }): boolean;
}

/** The file that `install` writes for a list. The database knows of no install that was made on another machine. */
const EXPORTED_HOOK = 'stopscore-hook';

/** A hook counts as new if its share of blocked stops grew by this factor. The date that a user gives is rarely exact. */
const NEW_HOOK_FACTOR = 4;

/** Finds the hook that was switched on at a date, and counts its blocks apart from those of other hooks. */
export function loadLiveBlocks(store: Store, selection: Selection, sides: Sides) {
  const traces = listLiveTraces(store, selection);
  const traced = (stops: BasicStop[]) =>
    stopsOfTurns(
      hookedTurns(
        stops.filter(({ headless }) => !headless).map((stop) => ({ ...stop, live: traces.get(stop.id) ?? null })),
      ),
    );
  const [before, after] = [traced(sides.before), traced(sides.after)];
  const installs = listInstalls(store, selection.sources);
  const isNew = (hook: KnownHook) =>
    blockedBy(hook, after).length * sides.before.length >=
    NEW_HOOK_FACTOR * blockedBy(hook, before).length * sides.after.length;

  const install = installNear(installs, sides.at);
  const installed = install && installedHook(install);
  // Newest first, except that the run on which the install was decided comes before all others.
  const runs = sides.runs
    .toReversed()
    .sort((one, other) => Number(other.id === install?.run) - Number(one.id === install?.run))
    .map((run) => ({ run, hook: replayedHook(store, run, installs) }));
  const replayed = runs.find(({ hook }) => hasRun(hook, after) && isNew(hook))?.hook;
  const hook = installed ?? replayed ?? blockingHooks(after).find(isNew);

  const own = hook ? blockedBy(hook, after) : [];
  const isThatHook = (other: KnownHook) => tracesOf(after).some((trace) => other.owns(trace) && hook?.owns(trace));
  const sameHook = runs.filter((each) => isThatHook(each.hook));
  return {
    hook: hook
      ? {
          name: hook.name,
          ran: hasRun(hook, after),
          blocks: own.length,
          blocksWithTool: own.filter(({ trace }) => trace.followUp?.toolCalls).length,
        }
      : null,
    otherBlocks: after.filter(({ trace }) => trace.blocks.length > 0).length - own.length,
    prediction: predict(store, sameHook, sides, after) ?? predict(store, runs, sides, after),
  };
}

/** The install that is closest to the date, within a week. */
function installNear(installs: Install[], at: number): Install | undefined {
  const distance = ({ time }: Install) => Math.abs(time - at);
  return installs.filter((each) => distance(each) < WEEK_MS).sort((one, other) => distance(one) - distance(other))[0];
}

function installedHook(install: Install): KnownHook {
  return { name: install.hook ?? 'the installed hook', owns: ({ command = '' }) => isInstalledHook(install, command) };
}

/** The hooks that blocked, those with the most blocks first. A goal is set for one task, so it is never the new hook. */
function blockingHooks(stops: AuditedStop[]): KnownHook[] {
  const commands = new Set(stops.flatMap(({ trace }) => trace.blocks.map(({ command = '' }) => command)));
  commands.delete(GOAL_HOOK);
  return [...commands]
    .map((name): KnownHook => ({ name: shortName(name), owns: ({ command }) => command === name }))
    .sort((one, other) => blockedBy(other, stops).length - blockedBy(one, stops).length);
}

/**
 * A live hook is the replayed one if `install` put it there, or if its command names the same script, line or prompt.
 * A list or a settings file runs under any name, so it is known by the reasons that it gives.
 */
function replayedHook(store: Store, run: Run, installs: Install[]): KnownHook {
  const isNamedOtherwise = run.list !== null || /\.json$/i.test(run.hook);
  let reasons: string[] | undefined;
  function givesReason(reason: string): boolean {
    reasons ??= [
      ...new Set(
        [...loadOutcomes(store, run.id).values()].flatMap((each) => (each.verdict === 'block' && each.reason) || []),
      ),
    ];
    return reasons.some((each) => each.trim().endsWith(reason));
  }
  return {
    name: run.hook,
    owns({ command = '', reason }) {
      const install = installs.findLast((each) => isInstalledHook(each, command));
      if (install)
        return install.hook === null ? run.list !== null : install.hook === run.hook || install.run === run.id;
      if (run.list !== null && command.includes(EXPORTED_HOOK)) return true;
      if (isNamedOtherwise) return Boolean(reason && givesReason(reason));
      const isScript = command.split(/[\s/"']/).includes(basename(run.hook)) && !/\s/.test(run.hook);
      return isScript || command === run.hook.replace(/^(prompt|agent): /, '');
    },
  };
}

function tracesOf(stops: AuditedStop[]): Parameters<KnownHook['owns']>[0][] {
  return stops.flatMap(({ trace }) => [...trace.calls, ...trace.blocks]);
}

function hasRun(hook: KnownHook, stops: AuditedStop[]): boolean {
  return tracesOf(stops).some(hook.owns);
}

function blockedBy(hook: KnownHook, stops: AuditedStop[]): AuditedStop[] {
  return stops.filter(({ trace }) => trace.blocks.some(hook.owns));
}

/** From the first run that covers stops before the date, or else the first that covers any. */
function predict(
  store: Store,
  runs: { run: Run; hook: KnownHook }[],
  sides: Sides,
  traced: AuditedStop[],
): Prediction | null {
  const after = sides.after.filter(isFirstTry);
  if (after.length === 0) return null;
  for (const basis of ['before', 'after'] as const) {
    for (const { run, hook } of runs) {
      const replayed = withOutcomes(sides[basis].filter(isFirstTry), loadOutcomes(store, run.id));
      const decided = replayed.filter(({ outcome }) => isDecided(outcome));
      const predicted = rateOf(decided, isBlocked);
      if (predicted.rate === null) continue;
      const blocked = new Set(blockedBy(hook, traced).map(({ id }) => id));
      const happened = rateOf(after, ({ id }) => blocked.has(id));
      const expectedBlocks = Math.round(predicted.rate * after.length);
      return { run: run.id, hook: run.hook, basis, predicted, expectedBlocks, happened };
    }
  }
  return null;
}

/** Each live block adds a stop that the hook then allows. Counting those would make it look milder than its replay. */
function isFirstTry({ headless, stopHookActive }: BasicStop): boolean {
  return !headless && !stopHookActive;
}
