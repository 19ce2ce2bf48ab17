import type { BasicStop } from '../shared/history';
import type { LiveTrace } from '../shared/session';

/** All goals count as one hook, since each has its own condition for a name. */
export const GOAL_HOOK = '/goal';
const UNNAMED_HOOK = '(unnamed)';

/** A stop with what the live hooks, or one of them, did there. */
export interface AuditedStop {
  id: string;
  stop: BasicStop;
  trace: LiveTrace;
  /** How many stops of its turn were blocked. */
  chain: number;
}

/** The stops from one prompt until Claude was let go. */
export type Turn = Pick<AuditedStop, 'stop' | 'trace'>[];

/** The turns in which a hook ran. `stops` come oldest first. */
export function hookedTurns(stops: (BasicStop & { live: LiveTrace | null })[]): Turn[] {
  const turns: Turn[] = [];
  const latest = new Map<string, Turn>();
  for (const stop of stops) {
    const trace = stop.live;
    const continued = stop.stopHookActive ? latest.get(stop.sessionId) : undefined;
    // Older releases leave no trace of a hook that lets a stop through, yet that stop still ends the hook's turn.
    if (continued) continued.push({ stop, trace: trace ? named(trace) : { calls: [], blocks: [], errors: [] } });
    else if (!trace) latest.delete(stop.sessionId);
    else {
      const turn = [{ stop, trace: named(trace) }];
      turns.push(turn);
      latest.set(stop.sessionId, turn);
    }
  }
  return turns;
}

/** Each hook's turns, with the traces of all other hooks taken out. */
export function turnsByHook(turns: Turn[]): Map<string, Turn[]> {
  const byHook = new Map<string, Turn[]>();
  for (const turn of turns) {
    for (const hook of hooksIn(turn)) {
      const own = byHook.get(hook) ?? [];
      own.push(onlyHooks(turn, (name) => name === hook));
      byHook.set(hook, own);
    }
  }
  return byHook;
}

/** The turns of the hooks whose command contains this text, in any letter case. */
export function turnsOfHook(turns: Turn[], text: string): Turn[] {
  const matches = (hook: string) => `${hook}\n${shortName(hook)}`.toLowerCase().includes(text.toLowerCase());
  return turns.filter((turn) => [...hooksIn(turn)].some(matches)).map((turn) => onlyHooks(turn, matches));
}

/** A command without the folders of its scripts, which would fill a column before their names. */
export function shortName(hook: string): string {
  const scriptIn = (word: string) => /\/([\w.-]+\.\w+)["']?$/.exec(word)?.[1];
  return hook.replace(/(?:"[/$~][^"]*"|'\/[^']*'|\S)+/g, (word) => scriptIn(word) ?? word);
}

export function stopsOfTurns(turns: Turn[]): AuditedStop[] {
  return turns.flatMap((turn) => {
    const chain = turn.filter(({ trace }) => trace.blocks.length > 0).length;
    return turn.map(({ stop, trace }) => ({ id: stop.id, stop, trace, chain }));
  });
}

/** Gives everything in a trace the name of a hook, and each block its call. */
function named(trace: LiveTrace): LiveTrace {
  const name = <Item extends { command?: string }>(item: Item) => {
    if (item.command === undefined) return { ...item, command: UNNAMED_HOOK };
    return item.command === trace.goal?.condition ? { ...item, command: GOAL_HOOK } : item;
  };
  const [blocks, errors] = [trace.blocks.map(name), trace.errors.map(name)];
  const calls = trace.calls.map(name).map((call) => {
    const durationMs = call.durationMs ?? blocks.find(({ command }) => command === call.command)?.durationMs;
    return { ...call, durationMs };
  });
  // Some releases list no calls, or leave out the one that blocked.
  for (const { command = UNNAMED_HOOK, durationMs } of blocks) {
    const isListed = calls.some((call) => call.command === command || command === UNNAMED_HOOK);
    if (!isListed) calls.push({ command, durationMs });
  }
  return { ...trace, calls, blocks, errors };
}

function hooksIn(turn: Turn): Set<string> {
  const hooks = new Set<string>();
  for (const { trace } of turn) {
    for (const { command } of [...trace.calls, ...trace.blocks, ...trace.errors]) if (command) hooks.add(command);
    if (trace.goal) hooks.add(GOAL_HOOK);
  }
  return hooks;
}

function onlyHooks(turn: Turn, matches: (hook: string) => boolean): Turn {
  const own = ({ command = '' }: { command?: string }) => matches(command);
  return turn.map(({ stop, trace }) => {
    const blocks = trace.blocks.filter(own);
    const aftermath =
      blocks.length > 0 ? { overridden: trace.overridden, halted: trace.halted, followUp: trace.followUp } : {};
    const goal = matches(GOAL_HOOK) ? trace.goal : undefined;
    return {
      stop,
      trace: { calls: trace.calls.filter(own), blocks, errors: trace.errors.filter(own), goal, ...aftermath },
    };
  });
}
