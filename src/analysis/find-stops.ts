import { decideStops, inputOf } from '../patterns/decide';
import { type Explanation, explainStop } from '../patterns/explain';
import type { Pattern } from '../patterns/list';
import { parseList } from '../patterns/load';
import { UserError } from '../shared/errors';
import type { Selection, Stop } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import type { Store } from '../store/database';
import { loadOutcomes } from '../store/runs';
import { listStopIds, listStops, type StopFilter } from '../store/stops';
import { isDecided } from './stop-kinds';

/** A `StopFilter`, with the tests that SQL does not make. */
export interface StopQuery extends StopFilter {
  /** The exact release of the client. */
  release?: string;
  fidelity?: Outcome['fidelity'];
  minimalTranscript?: boolean;
  /** A run that blocked where `run` allowed, or the other way round. */
  differsFrom?: number;
  /** A family or a pattern that matched, in the list of this run. */
  pattern?: { run: Run; name: string };
}

export interface ListedStop extends Stop {
  outcome?: Outcome;
  /** What the run's pattern list matched there. */
  explanation?: Explanation | null;
}

/** The stops that match, oldest first, and how many there are. With a limit, only the newest are loaded. */
export async function findStops(
  store: Store,
  selection: Selection,
  query: StopQuery,
  limit?: number,
): Promise<{ stops: ListedStop[]; matches: number }> {
  const { release, fidelity, minimalTranscript, differsFrom, pattern, ...filter } = query;
  const needsEveryRow = !limit || [release, fidelity, minimalTranscript, differsFrom, pattern].some(Boolean);
  const ids = needsEveryRow ? undefined : listStopIds(store, selection, filter);
  let stops: ListedStop[] = listStops(store, selection, ids && limit ? { ids: ids.slice(-limit) } : filter);

  const listed = stops.map(({ id }) => id);
  const outcomesIn = (run?: number) => (run === undefined ? undefined : loadOutcomes(store, run, listed));
  const [outcomes, rivals] = [outcomesIn(filter.run), outcomesIn(differsFrom)];
  for (const stop of stops) stop.outcome = outcomes?.get(stop.id);

  if (release) stops = stops.filter(({ version }) => (version ?? 'unknown') === release);
  if (fidelity) stops = stops.filter(({ outcome }) => outcome?.fidelity === fidelity);
  if (minimalTranscript) stops = stops.filter(({ outcome }) => outcome?.minimalTranscript);
  if (rivals) stops = stops.filter(({ id, outcome }) => hasFlipped(outcome, rivals.get(id)));
  if (pattern) stops = withPattern(pattern.run, stops, pattern.name);
  return { stops: limit ? stops.slice(-limit) : stops, matches: (ids ?? stops).length };
}

/** Adds to each stop what a run's pattern list matched. A run of any other hook adds nothing. */
export function explainStops(run: Run | undefined, stops: ListedStop[]): void {
  if (!run || run.list === null) return;
  const list = parseList(run.list, run.hook);
  for (const stop of stops) stop.explanation = explainStop(list, stop);
}

function hasFlipped(one: Outcome | undefined, other: Outcome | undefined): boolean {
  return Boolean(one && other && isDecided(one) && isDecided(other) && one.verdict !== other.verdict);
}

/** The stops at which a run's list matched a pattern that is named by its family, its text, or else a part of its text. */
export function withPattern<Each extends Stop>(run: Run, stops: Each[], name: string): Each[] {
  const { list, decisions } = decideAgain(run, stops);
  const wanted = name.toLowerCase();
  const patterns = [...list.block.patterns, ...list.allow.patterns];
  const exact = patterns.filter(({ text, family }) =>
    [text, family.name].some((each) => each.toLowerCase() === wanted),
  );
  const named = new Set<Pattern>(
    exact.length > 0 ? exact : patterns.filter(({ text }) => text.toLowerCase().includes(wanted)),
  );
  if (named.size === 0) throw new UserError(`${run.hook} has no family or pattern "${name}" that is switched on.`);
  return stops.filter((_, index) => decisions[index]?.hits.some(({ pattern }) => named.has(pattern)));
}

/** What a run's pattern list matches at these stops. A run stores only its verdicts. */
export function decideAgain(run: Run, stops: Stop[]) {
  if (run.list === null) throw new UserError(`Run ${run.id} is of ${run.hook}, which is no pattern list.`);
  const list = parseList(run.list, run.hook);
  return { list, decisions: decideStops(list, stops.map(inputOf)) };
}
