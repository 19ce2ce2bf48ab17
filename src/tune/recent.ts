import type { Selection, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { listStopIds, listStops } from '../store/stops';

/** More adds little but time, and the wording of older models says little about today's. */
const MOST_STOPS = 4000;

/** The newest stops that a person could answer, oldest first, and how many were left out. */
export function listStopsToTune(store: Store, selection: Selection): { stops: Stop[]; olderStops: number } {
  const ids = listStopIds(store, selection, { headless: false });
  const stops = listStops(store, selection, { ids: ids.slice(-MOST_STOPS) });
  return { stops, olderStops: ids.length - stops.length };
}
