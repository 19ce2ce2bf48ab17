import type { Store } from '../../store/database';
import { listStopFacts, listStops } from '../../store/stops';
import type { Selection, Stop } from '../../types';

/** More adds little but time, and the wording of older models says little about today's. */
const MOST_ANSWERED = 4000;

/** The stops to tune on, oldest first: the newest answered ones, and those that a live hook sent back in that time. */
export function listStopsToTune(store: Store, selection: Selection): { stops: Stop[]; olderStops: number } {
  const facts = listStopFacts(store, selection);
  const answered = facts.filter(({ reply }) => reply);
  const recent = answered.slice(-MOST_ANSWERED);
  const since = recent.length < answered.length ? (recent[0]?.time ?? 0) : 0;
  const sentBack = facts.filter((stop) => stop.sentBack && stop.time >= since);
  const ids = [...recent, ...sentBack].map(({ id }) => id);
  return { stops: listStops(store, selection, { ids }), olderStops: answered.length - recent.length };
}
