import type { Store } from '../store/database';
import { listPrompts } from '../store/prompts';
import { listStops } from '../store/stops';
import type { LiveTrace, Outcome, Prompt, Selection, Stop } from '../types';
import type { Turn } from './audit-turns';
import type { JudgedStop } from './judged';

/** The rows of a report's list, oldest first. */
export interface Entries {
  stops: Stop[];
  /** Each "keep going" that is not the reply of one of those stops. */
  looseNudges: Prompt[];
  outcomes: Map<string, Outcome>;
  traces: Map<string, LiveTrace>;
}

export function loadEntries(
  store: Store,
  selection: Selection,
  known: { turns: Turn[]; judged: JudgedStop[] },
): Entries {
  const stops = listStops(store, selection);
  const replies = new Set(stops.map(({ reply }) => reply?.id));
  return {
    stops,
    looseNudges: listPrompts(store, selection, 'keep-going').filter(({ id }) => !replies.has(id)),
    outcomes: new Map(known.judged.map(({ id, outcome }) => [id, outcome])),
    traces: new Map(known.turns.flat().map(({ stop, trace }) => [stop.id, trace])),
  };
}
