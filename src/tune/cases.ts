import { createHash } from 'node:crypto';
import { isNeedless } from '../analysis/stop-kinds';
import { type Decision, decideStops, inputOf } from '../patterns/decide';
import type { PatternList } from '../patterns/list';
import type { Hit } from '../patterns/match';
import { WEEK_MS } from '../shared/calendar';
import type { Stop } from '../shared/history';

/** An answered stop, and what the list makes of it before any change. */
export interface Case extends Decision {
  stop: Stop;
  needless: boolean;
  /** Its session takes no part in the search. */
  heldOut: boolean;
  /** A live hook was taking the list's catches at the time, so the answered stops make the list look worse than it is. */
  shadowed: boolean;
}

const HOLD_OUT_EVERY = 3;
/** How long a hook is taken to have stayed live after its last block. */
const AFTERMATH_MS = WEEK_MS;

export function toCases(list: PatternList, stops: Stop[]): Case[] {
  const decisions = decideStops(list, stops.map(inputOf));
  const judged = stops.flatMap((stop, index) => {
    const judgement = decisions[index];
    return judgement ? { stop, ...judgement } : [];
  });
  const answered = judged.filter(({ stop }) => stop.reply);
  const heldOut = heldOutSessions(answered.map(({ stop }) => stop.sessionId));
  const isShadowed = shadowOf(
    judged.filter(({ stop, hits }) => stop.sentBack && hits.length > 0).map(({ stop }) => stop),
  );
  return answered.map((each) => ({
    ...each,
    needless: isNeedless(each.stop),
    heldOut: heldOut.has(each.stop.sessionId),
    shadowed: isShadowed(each.stop),
  }));
}

export function blockingHits({ hits }: Decision): Hit[] {
  return hits.filter(({ pattern }) => pattern.family.effect === 'block');
}

/** Ordered by a hash, so that the choice is repeatable and has nothing to do with time or project. */
function heldOutSessions(sessionIds: string[]): Set<string> {
  const hashed = [...new Set(sessionIds)].map((id) => ({ id, hash: createHash('sha256').update(id).digest('hex') }));
  hashed.sort((one, other) => (one.hash < other.hash ? -1 : 1));
  return new Set(hashed.filter((_, index) => index % HOLD_OUT_EVERY === 0).map(({ id }) => id));
}

/** `taken` are the stops that the list matches and a live hook sent back, oldest first. */
function shadowOf(taken: Stop[]): (stop: Stop) => boolean {
  const sessions = new Set(taken.map(({ sessionId }) => sessionId));
  const [since, until] = [taken[0]?.time ?? Infinity, (taken.at(-1)?.time ?? 0) + AFTERMATH_MS];
  return ({ sessionId, time }) => sessions.has(sessionId) || (time >= since && time <= until);
}
