import { explainReply, type Phrases } from '../classify';
import { type Risk, readRisk } from '../classify/risk';
import { UserError } from '../shared/errors';
import type { Stop } from '../shared/history';
import type { Run } from '../shared/runs';
import type { LiveTrace } from '../shared/session';
import type { Store } from '../store/database';
import { listRuns, loadOutcomes } from '../store/runs';
import { listLiveTraces, locateStops } from '../store/stops';
import { explainStops, type ListedStop } from './find-stops';

/** All that is known of one stop. */
export interface StopDetail {
  /** With the outcome of `run`. */
  stop: ListedStop;
  run: Run | undefined;
  /** The file that it was read from, which the client may since have deleted. */
  transcriptPath: string | null;
  /** Why the reader gave the reply its kind. `null` without a reply, and where the user or a model labelled it. */
  why: string | null;
  /** Why the stop is risky. */
  risk: Risk | null;
  live: LiveTrace | null;
}

/** The outcome is that of `named`, or else that of the newest run that covers the stop. */
export function detailOf(store: Store, sources: string[], found: Stop, phrases: Phrases, named?: Run): StopDetail {
  const { id, message, reply } = found;
  const outcomeIn = (run: Run) => loadOutcomes(store, run.id, [id]).get(id);
  const run = (named ? [named] : listRuns(store, sources)).findLast(outcomeIn);
  if (named && !run) {
    throw new UserError(`Run ${named.id} does not cover this stop. Leave out --run, or replay with --all.`);
  }
  const stop = { ...found, outcome: run && outcomeIn(run) };
  explainStops(run, [stop]);
  return {
    stop,
    run,
    transcriptPath: transcriptPathOf(store, sources, id),
    why: reply?.source === 'reader' ? explainReply(reply.text, message, phrases) : null,
    risk: found.risky ? readRisk(message) : null,
    live: listLiveTraces(store, { sources }, { ids: [id] }).get(id) ?? null,
  };
}

export function transcriptPathOf(store: Store, sources: string[], id: string): string | null {
  return locateStops(store, sources, [id]).get(id)?.[0]?.path ?? null;
}
