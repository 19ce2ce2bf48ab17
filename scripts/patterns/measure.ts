import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PatternList } from '../../src/patterns/list';
import { parseList } from '../../src/patterns/load';
import type { Stop } from '../../src/shared/history';
import { groupBy } from '../../src/tune/asks';
import { blockedIn, decideEach, withEdits } from '../../src/tune/candidates';
import { countReplies } from '../../src/tune/evidence';
import { tuneList } from '../../src/tune/tune';

/** The labelled stops are not part of this repository. By default they are looked for beside it. */
export const LABELS = join(__dirname, '../../../shared/labels');
/** The files that the built-in list and its evidence are made from. */
export const STUDIED = ['replies.jsonl', 'more-replies.jsonl'].map((file) => join(LABELS, file));

export const SIX_PHRASES = parseList('shall i\nwant me to\nshould i\nstill open:\nremaining:\nnext step is', 'six.txt');

const FEWEST_STOPS_TO_TUNE = 60;

/** `needsApproval` is the label `risky`, which the oldest file lacks. */
export type LabelledStop = Stop & { licence: string; needsApproval?: boolean };

/** Reads each labelled row as a stop whose project is its repository, oldest first. */
export function readLabelledStops(paths: string[]): LabelledStop[] {
  const lines = paths.flatMap((path) => readFileSync(path, 'utf8').split('\n').filter(Boolean));
  const stops = lines.map((line) => {
    const { id, sessionId, timestamp, source, licence, message, ending, reply, kind, risky } = JSON.parse(line);
    return {
      ...{ id, sessionId, message, ending, licence, project: source, needsApproval: risky },
      time: Date.parse(timestamp),
      reply: { kind, text: reply },
      context: {},
    } as LabelledStop;
  });
  return stops.sort((one, other) => one.time - other.time);
}

export function blockedBy(list: PatternList, stops: Stop[]): Set<Stop> {
  return blockedIn(decideEach(list, stops));
}

/** As in `replay`, a block at a risky stop is neither saved nor overridden. */
export function scoreOf(stops: LabelledStop[], blocked: Set<Stop>) {
  const blocks = stops.filter((stop) => blocked.has(stop));
  const ordinary = (some: LabelledStop[]) => countReplies(some.filter(({ needsApproval }) => !needsApproval));
  const labelled = blocks.filter(({ needsApproval }) => needsApproval !== undefined);
  return {
    stops: stops.length,
    saved: ordinary(blocks).needless,
    overrode: ordinary(blocks).other,
    caught: ordinary(blocks).needless / ordinary(stops).needless,
    wrongBlocks: countReplies(blocks).other / countReplies(stops).other,
    riskyShare: labelled.filter(({ needsApproval }) => needsApproval).length / labelled.length,
  };
}

/** Tunes the list on the earlier half of each repository's stops, as `--write` would, and scores the later halves. */
export function scoreTuning(list: PatternList, stops: LabelledStop[]) {
  const repositories = [...groupBy(stops, ({ project }) => project).values()];
  const halves = repositories
    .filter(({ length }) => length >= FEWEST_STOPS_TO_TUNE)
    .map((own) => {
      const middle = Math.floor(own.length / 2);
      const { proposals } = tuneList(list, own.slice(0, middle));
      const later = own.slice(middle);
      return { later, proposals, blocked: blockedBy(withEdits(list, proposals), later) };
    });
  const later = halves.flatMap((half) => half.later);
  return {
    repositories: halves.length,
    changed: halves.filter(({ proposals }) => proposals.length > 0).length,
    before: scoreOf(later, blockedBy(list, later)),
    after: scoreOf(later, new Set(halves.flatMap(({ blocked }) => [...blocked]))),
  };
}
