import { explainReply, type Phrases } from '../classify';
import { UserError } from '../shared/errors';
import type { Stop } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import type { LiveTrace } from '../shared/session';
import type { Store } from '../store/database';
import { listRuns, loadOutcomes } from '../store/runs';
import { listLiveTraces, locateStops } from '../store/stops';

/** All that is known of one stop. */
export interface StopDetail {
  stop: Stop;
  /** The file that it was read from, which the client may since have deleted. */
  transcriptPath: string | null;
  /** Why the reply was read as it was. `null` without a reply, and where the user labelled it. */
  why: string | null;
  live: LiveTrace | null;
  judgement: { run: Run; outcome: Outcome } | null;
  /** The words that the run's pattern list matched. */
  matches: { start: number; end: number; family: string; effect: 'block' | 'allow' }[];
}

/** The verdict is that of `run`, or without one that of the newest run that covers the stop. */
export async function detailOf(
  store: Store,
  sources: string[],
  stop: Stop,
  phrases: Phrases,
  run?: Run,
): Promise<StopDetail> {
  const { id, message, reply } = stop;
  const judgement = newestJudgement(store, run ? [run] : listRuns(store, sources), id);
  if (run && !judgement)
    throw new UserError(`Run ${run.id} does not cover this stop. Leave out --run, or replay with --all.`);
  const list = judgement?.run.list;
  return {
    stop,
    transcriptPath: transcriptPathOf(store, sources, id),
    why: reply && !reply.labelled ? explainReply(reply.text, message, phrases) : null,
    live: listLiveTraces(store, { sources }, { ids: [id] }).get(id) ?? null,
    judgement,
    matches: list && message ? (await import('../patterns/marks')).markMatches(list, judgement.run.hook, message) : [],
  };
}

export function transcriptPathOf(store: Store, sources: string[], id: string): string | null {
  return locateStops(store, sources, [id]).get(id)?.[0]?.path ?? null;
}

function newestJudgement(store: Store, runs: Run[], id: string): StopDetail['judgement'] {
  for (const run of runs.toReversed()) {
    const outcome = loadOutcomes(store, run.id, [id]).get(id);
    if (outcome) return { run, outcome };
  }
  return null;
}
