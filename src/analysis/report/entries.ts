import { widenCache } from '../../store/cache';
import type { Store } from '../../store/database';
import { listPrompts } from '../../store/prompts';
import { type ClippedStop, countStops, listClippedStops } from '../../store/stops';
import type { Prompt, Selection } from '../../types';

/** The rows of a report's list, oldest first. */
export interface Entries {
  stops: ClippedStop[];
  nudges: Prompt[];
  /** The characters kept of each text. */
  limit: number;
}

/** The characters of messages that a page may hold. A long history keeps less of each, and so stays quick. */
const TEXT_BUDGET = 12_000_000;
const LIMITS = { least: 240, most: 4000 };

export function loadEntries(store: Store, selection: Selection): Entries {
  widenCache(store);
  const share = Math.floor(TEXT_BUDGET / countStops(store, selection));
  const limit = Math.min(Math.max(share, LIMITS.least), LIMITS.most);
  return {
    stops: listClippedStops(store, selection, limit),
    nudges: listPrompts(store, selection, 'keep-going'),
    limit,
  };
}
