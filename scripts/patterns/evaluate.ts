// Prints the tables of docs/pattern-lists.md. Usage: npm run patterns:evaluate [-- LABELLED.jsonl HOOK]
import { join } from 'node:path';
import { loadList } from '../../src/patterns/load';
import { formatPercent } from '../../src/render/format';
import { markdownTable } from '../../src/render/layout/markdown';
import type { Stop } from '../../src/shared/history';
import { tuneList } from '../../src/tune/tune';
import { SHARED } from '../reader/examples';
import { blockedBy } from '../reader/measure';
import {
  blockedAfterTuning,
  blockedByList,
  ratesOn,
  readLabelledStops,
  SIX_PHRASES,
  UNREAD_SOURCES,
  withShuffledReplies,
} from './measure';

const SPLITS = 5;
const SHUFFLES = 100;

const [labelled, hook = join(SHARED, 'seeds/keep-going.sh')] = process.argv.slice(2);
const stops = readLabelledStops(labelled);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);

const hooks = [blockedByList(loadList(), stops), blockedBy(hook, stops)];
const groups = {
  'Read while writing the list': stops.filter(({ project }) => !UNREAD_SOURCES.includes(project)),
  Unread: stops.filter(({ project }) => UNREAD_SOURCES.includes(project)),
  All: stops,
};
printTable(
  ['Repositories', 'Stops', 'Built-in: caught', 'Wrong', 'Shell hook: caught', 'Wrong'],
  Object.entries(groups).map(([name, some]) => [name, some.length, ...hooks.flatMap((each) => cellsOf(some, each))]),
);

printTable(
  ['List', 'Caught', 'Wrong blocks'],
  [
    ['Six phrases', ...cellsOf(stops, blockedByList(SIX_PHRASES, stops))],
    ...seeds(SPLITS).map((seed) => [
      `Tuned, split ${seed}`,
      ...cellsOf(stops, blockedAfterTuning(SIX_PHRASES, stops, seed)),
    ]),
  ],
);

const fooled = seeds(SHUFFLES).filter(
  (seed) => tuneList(SIX_PHRASES, withShuffledReplies(stops, seed)).proposals.length > 0,
);
console.log(`With the replies shuffled, tune proposed something in ${fooled.length} of ${SHUFFLES} tries.`);

function cellsOf(some: Stop[], blocked: Set<Stop>): string[] {
  return Object.values(ratesOn(some, blocked)).map((rate) => formatPercent(rate));
}

function printTable(titles: string[], rows: (string | number)[][]): void {
  console.log(`${markdownTable({ columns: titles.map((title) => ({ title })), rows })}\n`);
}
