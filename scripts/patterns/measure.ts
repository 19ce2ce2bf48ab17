import { createHash } from 'node:crypto';
import { ratio } from '../../src/analysis/rates';
import { isNeedless } from '../../src/analysis/stop-kinds';
import { decideStops, inputOf } from '../../src/patterns/decide';
import { applyChanges } from '../../src/patterns/edit';
import type { PatternList } from '../../src/patterns/list';
import { parseList } from '../../src/patterns/load';
import type { Stop } from '../../src/shared/history';
import { type Rates, tuneList } from '../../src/tune/tune';
import { type Example, readLabelled } from '../reader/examples';

/** No row of these was read while the built-in list was written. */
export const UNREAD_SOURCES = ['FSM1/cipher-box', 'desplega-ai/agent-swarm', 'obsessiondb/chkit'];

export const SIX_PHRASES = parseList('shall i\nwant me to\nshould i\nstill open:\nremaining:\nnext step is', 'six.txt');

const FOLDS = 3;

/** Each labelled row as a stop whose project is its repository, oldest first. */
export function readLabelledStops(path?: string): Stop[] {
  const rows = readLabelled(path) as (Example & Record<'id' | 'sessionId' | 'timestamp', string>)[];
  const stops = rows.map(({ id, sessionId, timestamp, source, message, ending, reply, kind }) => {
    const time = Date.parse(timestamp);
    return {
      ...{ id, sessionId, time, message, ending, project: source },
      ...{ model: null, version: null, headless: false, stopHookActive: false, sentBack: false },
      reply: { id, time, kind, text: reply, confidence: 1 },
      context: { cwd: source, backgroundTasks: [], sessionCrons: [] },
    } as unknown as Stop;
  });
  return stops.sort((one, other) => one.time - other.time);
}

export function blockedByList(list: PatternList, stops: Stop[]): Set<Stop> {
  const decisions = decideStops(list, stops.map(inputOf));
  return new Set(stops.filter((_, index) => decisions[index]?.verdict === 'block'));
}

export function ratesOn(stops: Stop[], blocked: Set<Stop>): Rates {
  const shareOf = (some: Stop[]) => ratio(some.filter((stop) => blocked.has(stop)).length, some.length);
  return { caught: shareOf(stops.filter(isNeedless)), wrongBlocks: shareOf(stops.filter((stop) => !isNeedless(stop))) };
}

/** Each third of the sessions is judged by the list that `tune` made from the other two. `seed` picks the thirds. */
export function blockedAfterTuning(list: PatternList, stops: Stop[], seed: number): Set<Stop> {
  const foldOf = ({ sessionId }: Stop) => hashOf(seed, sessionId) % FOLDS;
  const blocked = Array.from({ length: FOLDS }, (_, fold) => {
    const seen = stops.filter((stop) => foldOf(stop) !== fold);
    const unseen = stops.filter((stop) => foldOf(stop) === fold);
    const tuned = parseList(applyChanges(list, tuneList(list, seen).proposals), list.name);
    return [...blockedByList(tuned, unseen)];
  });
  return new Set(blocked.flat());
}

export function withShuffledReplies(stops: Stop[], seed: number): Stop[] {
  const shuffled = stops
    .map(({ id, reply }) => ({ reply, place: hashOf(seed, id) }))
    .sort((one, other) => one.place - other.place);
  return stops.map((stop, index) => ({ ...stop, reply: shuffled[index]?.reply ?? null }));
}

function hashOf(seed: number, text: string): number {
  return createHash('sha256').update(`${seed} ${text}`).digest().readUInt32BE();
}
