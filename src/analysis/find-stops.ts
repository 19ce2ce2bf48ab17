import { explainReply, type Phrases } from '../classify';
import { type Risk, readRisk } from '../classify/risk';
import { type Decision, decideStops, inputOf } from '../patterns/decide';
import { type Explanation, explainStop } from '../patterns/explain';
import type { Pattern, PatternList } from '../patterns/list';
import { parseList } from '../patterns/load';
import { inBatches } from '../shared/collections';
import { UserError } from '../shared/errors';
import type { Selection, Stop } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import type { LiveTrace } from '../shared/session';
import type { Store } from '../store/database';
import { listRuns, loadOutcomes } from '../store/runs';
import { listLiveTraces, listStopIds, listStops, locateStops, type StopFilter } from '../store/stops';
import { isDecided } from './stop-kinds';

/** A `StopFilter`, with the tests that SQL does not make. */
export interface StopQuery extends Omit<StopFilter, 'run'> {
  run?: Run;
  /** The exact release of the client. */
  release?: string;
  fidelity?: Outcome['fidelity'];
  minimalTranscript?: boolean;
  /** A run that blocked where `run` allowed, or the other way round. */
  differsFrom?: number;
  /** A family or a pattern of the run's list that matched. */
  pattern?: string;
}

export interface ListedStop extends Stop {
  outcome?: Outcome;
  /** What the run's pattern list matched there. */
  explanation?: Explanation | null;
}

/** So many stops are in memory with their text at a time. */
const BATCH_SIZE = 1000;

/** The stops that match, oldest first, and how many there are. With a limit, only the newest are loaded. */
export function findStops(
  store: Store,
  selection: Selection,
  query: StopQuery,
  limit?: number,
): { batches: Iterable<ListedStop[]>; matches: number } {
  const { run, release, fidelity, minimalTranscript, differsFrom, pattern, ...filter } = query;

  function* load(ids: string[]): Generator<ListedStop[]> {
    for (const batch of inBatches(ids, BATCH_SIZE)) {
      const outcomes = run && loadOutcomes(store, run.id, batch);
      const stops = listStops(store, selection, { ids: batch });
      yield stops.map((stop) => Object.assign(stop, { outcome: outcomes?.get(stop.id) }));
    }
  }

  function matchingIds(batch: ListedStop[]): string[] {
    let stops = batch;
    const others =
      differsFrom &&
      loadOutcomes(
        store,
        differsFrom,
        stops.map(({ id }) => id),
      );
    if (release) stops = stops.filter(({ version }) => (version ?? 'unknown') === release);
    if (fidelity) stops = stops.filter(({ outcome }) => outcome?.fidelity === fidelity);
    if (minimalTranscript) stops = stops.filter(({ outcome }) => outcome?.minimalTranscript);
    if (others) stops = stops.filter(({ id, outcome }) => hasFlipped(outcome, others.get(id)));
    if (run && pattern) stops = withPattern(run, stops, pattern);
    return stops.map(({ id }) => id);
  }

  function* explained(ids: string[]): Generator<ListedStop[]> {
    for (const stops of load(ids)) {
      explainStops(run, stops);
      yield stops;
    }
  }

  let ids = listStopIds(store, selection, { ...filter, run: run?.id });
  if ([release, fidelity, minimalTranscript, differsFrom, pattern].some(Boolean)) {
    ids = Array.from(load(ids), matchingIds).flat();
  }
  return { batches: explained(limit ? ids.slice(-limit) : ids), matches: ids.length };
}

/** Adds to each stop what a run's pattern list matched. A run of any other hook adds nothing. */
function explainStops(run: Run | undefined, stops: ListedStop[]): void {
  if (!run || run.list === null) return;
  const list = listOf(run);
  for (const stop of stops) stop.explanation = explainStop(list, stop);
}

function hasFlipped(one: Outcome | undefined, other: Outcome | undefined): boolean {
  return Boolean(one && other && isDecided(one) && isDecided(other) && one.verdict !== other.verdict);
}

/** The stops at which a run's list matched a pattern that is named by its family, its text, or else a part of its text. */
export function withPattern<Each extends Stop>(run: Run, stops: Each[], name: string): Each[] {
  const list = listOf(run);
  const wanted = name.toLowerCase();
  const patterns = [...list.block.patterns, ...list.allow.patterns];
  const exact = patterns.filter(({ text, family }) =>
    [text, family.name].some((each) => each.toLowerCase() === wanted),
  );
  const named = new Set<Pattern>(
    exact.length > 0 ? exact : patterns.filter(({ text }) => text.toLowerCase().includes(wanted)),
  );
  if (named.size === 0) throw new UserError(`${run.hook} has no family or pattern "${name}" that is switched on.`);
  const decisions = decideStops(list, stops.map(inputOf));
  return stops.filter((_, index) => decisions[index]?.hits.some(({ pattern }) => named.has(pattern)));
}

/** The decisions of a run's list by stop id, for the stops at which a pattern matched. */
export function findMatches(store: Store, run: Run): { list: PatternList; decisions: Map<string, Decision> } {
  const list = listOf(run);
  const decisions = new Map<string, Decision>();
  for (const ids of inBatches(listStopIds(store, run.selection, { run: run.id }), BATCH_SIZE)) {
    const stops = listStops(store, run.selection, { ids });
    decideStops(list, stops.map(inputOf)).forEach((decision, index) => {
      if (decision.hits.length > 0) decisions.set(stops[index]?.id ?? '', decision);
    });
  }
  return { list, decisions };
}

function listOf(run: Run): PatternList {
  if (run.list === null) throw new UserError(`Run ${run.id} is of ${run.hook}, which is no pattern list.`);
  return parseList(run.list, run.hook);
}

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
