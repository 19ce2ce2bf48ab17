import { inBatches } from '../shared/collections';
import { UserError } from '../shared/errors';
import type { Selection, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listStops } from '../store/stops';

const BATCH_SIZE = 2000;

/** The ids of the stops to replay, in the given order. A sample depends only on the ids, so two hooks get the same one. */
export async function chooseStopIds(ids: string[], sample?: number): Promise<string[]> {
  if (ids.length === 0) {
    throw new UserError('There is no stop to replay in this selection. Widen it, for instance with --all.');
  }
  if (sample === undefined || sample >= ids.length) return ids;
  const { createHash } = await import('node:crypto');
  const ranked = ids.map((id) => ({ id, rank: createHash('sha256').update(id).digest().readUInt32BE() }));
  const first = ranked.sort((one, other) => one.rank - other.rank).slice(0, sample);
  const chosen = new Set(first.map(({ id }) => id));
  return ids.filter((id) => chosen.has(id));
}

/** Loads some stops at a time, so that the text of a long history is never all in memory. */
export function* stopsInBatches(store: Store, { sources }: Selection, ids: string[]): Generator<Stop[]> {
  for (const batch of inBatches(ids, BATCH_SIZE)) yield listStops(store, { sources }, { ids: batch });
}

/** The stops without their replies, which no hook gets. */
export function loadStops(store: Store, selection: Selection, ids: string[]): Stop[] {
  const stops: Stop[] = [];
  for (const batch of stopsInBatches(store, selection, ids)) {
    for (const stop of batch) stops.push(Object.assign(stop, { reply: null }));
  }
  return stops;
}
