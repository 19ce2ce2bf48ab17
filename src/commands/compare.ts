import { existsSync } from 'node:fs';
import { type Comparison, compareRuns, type Flip, sharedStops } from '../analysis/compare';
import type { Difference } from '../analysis/rates';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, openHistory } from '../cli/history';
import { narrowingFlags, nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { note } from '../cli/output';
import { printResult } from '../cli/print-result';
import { RUN_OPTIONS } from '../cli/run-options';
import { namesDates, selectionFrom } from '../cli/selection';
import { type ChangeRow, changeData, changeTable } from '../render/change-table';
import { formatExtent, plural } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { toExchange } from '../render/layout/exchange';
import type { Table } from '../render/layout/table';
import { sevenDaysTo } from '../shared/calendar';
import { UserError } from '../shared/errors';
import type { Selection } from '../shared/history';
import type { Run } from '../shared/runs';
import { findRun } from '../store/runs';

const OPTIONS = [FORMAT_OPTION, ...RUN_OPTIONS, ...SELECTION_OPTIONS] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['<a>', '[b]'],
  details:
    "Each is a run (7, last), a hook's file, or built-in. One alone is compared with the built-in list. Covers seven days.",
  options: OPTIONS,
  examples: ['compare patterns.yaml --all', 'compare ./old-hook.sh ./new-hook.sh', 'compare 7 last'],
  run,
});

/** A stored run, or a hook that is still to be replayed. No path stands for the built-in list. */
type Side = { run: Run } | { path?: string };

async function run(first: string, second: string | undefined, options: Options): Promise<void> {
  const history = await openHistory(options);
  // Both names are read before any replay, which would move `last` and could take long.
  const [nameA, nameB] = second === undefined ? ['built-in', first] : [first, second];
  const [sideA, sideB] = [sideNamed(history, nameA), sideNamed(history, nameB)];
  const stored = [sideA, sideB].flatMap((side) => ('run' in side ? side.run : []));
  const selection = await selectionFor(history, stored, options);

  const a = await runOf(history, sideA, stored, selection, options);
  const b = await runOf(history, sideB, [a], selection, options);
  const comparison = compareRuns(history.store, a, b, selection);
  await printResult(options, {
    json: () => comparison,
    blocks: () => comparisonBlocks(comparison, nextCommandFor(options), narrowingFlags(options, selection)),
    data: () => comparisonData(comparison),
  });
}

function sideNamed({ store, sources }: History, name: string): Side {
  if (/^(\d+|last)$/i.test(name)) return { run: findRun(store, sources, name) };
  if (existsSync(name)) return { path: name };
  if (/^built-?in$/i.test(name)) return {};
  throw new UserError(`"${name}" is neither a run nor a file. Name a run (7, last), a hook's file, or built-in.`);
}

/** The default seven days end with the newest stop of the runs, so that old runs can still be compared. */
async function selectionFor(history: History, stored: Run[], options: Options): Promise<Selection> {
  const selection = await selectionFrom(history, options, stored.length > 0 ? 'all' : '7 days');
  const stops = namesDates(options) ? [] : sharedStops(history.store, stored, selection);
  const newest = stops.at(-1);
  if (!newest) return selection;
  const window = sevenDaysTo(newest.time);
  const older = stops.filter(({ time }) => time < window.since).length;
  if (older > 0) note(`This covers seven days. Add --all to take in ${plural(older, 'older stop')} too.`);
  return { ...selection, ...window };
}

/** A hook is replayed on just the stops that the other side has, where that is known. */
async function runOf(
  history: History,
  side: Side,
  others: Run[],
  selection: Selection,
  options: Options,
): Promise<Run> {
  if ('run' in side) return side.run;
  const { replayFromCli } = await import('../cli/replay-hook');
  const ids = others.length > 0 ? sharedStops(history.store, others, selection).map(({ id }) => id) : undefined;
  return replayFromCli(history, side.path, selection, options, ids);
}

const FLIPS_SHOWN = 3;

const EFFECTS: Record<Flip['effect'], [noun: string, rest: string]> = {
  'newly-caught': ['needless stop', 'that only B catches'],
  'no-longer-caught': ['needless stop', 'that only A catches'],
  'new-wrong-block': ['wrong block', 'that only B makes'],
  'wrong-block-gone': ['wrong block', 'that only A makes'],
  'not-scored': ['stop', 'that flipped but count in neither rate'],
};

function comparisonBlocks(comparison: Comparison, next: NextCommand, narrow: string[]): Block[] {
  const { a, b, leftOut, flipped } = comparison;
  const omissions = [
    leftOut.unshared > 0 && `Left out: ${plural(leftOut.unshared, 'stop')} that only one of the runs covers.`,
    leftOut.undecided > 0 && `Left out: ${plural(leftOut.undecided, 'stop')} where a hook failed or was skipped.`,
    comparison.doubtful > 0 && `At ${plural(comparison.doubtful, 'stop')} a verdict is doubtful, and may differ live.`,
  ].filter((line) => line !== false);
  const seeAll = {
    purpose: `See the ${plural(flipped.length, 'stop')} that flipped, with the verdicts of B`,
    command: next('stops', '--run', b.run, '--differs-from', a.run, ...narrow),
  };
  return [
    {
      heading: `A is run ${a.run}: ${a.hook}\nB is run ${b.run}: ${b.hook}`,
      detail: `The same ${formatExtent(comparison)}`,
    },
    { table: changeTable(['A', 'B', 'B minus A'], changeRows(comparison)) },
    { text: conclusionOf(comparison), tone: 'strong' },
    ...(a.riskyBlocks + b.riskyBlocks > 0
      ? [{ text: `Blocks at a risky step: A makes ${a.riskyBlocks}, B makes ${b.riskyBlocks}.`, attached: true }]
      : []),
    ...(omissions.length > 0 ? [{ list: omissions, tone: 'warning' as const }] : []),
    ...Object.entries(EFFECTS).flatMap(([effect, words]) =>
      flipBlocks(
        flipped.filter((flip) => flip.effect === effect),
        words,
      ),
    ),
    ...(flipped.length > 0 ? [{ suggestions: [seeAll] }] : []),
  ];
}

function comparisonData(comparison: Comparison): Table {
  return changeData(['a', 'b'], changeRows(comparison));
}

function changeRows({ a, b, difference }: Comparison): ChangeRow[] {
  const row = (name: string, rate: keyof typeof difference, better: ChangeRow['better']): ChangeRow => ({
    name,
    first: a.rates[rate],
    second: b.rates[rate],
    change: difference[rate],
    better,
  });
  return [row('Caught', 'caught', 'up'), row('Wrong blocks', 'wrongBlocks', 'down')];
}

function conclusionOf({ stops, flipped, difference: { caught, wrongBlocks } }: Comparison): string {
  if (stops === 0) return 'There is no stop at which both hooks gave a verdict.';
  if (flipped.length === 0) return 'The two hooks give the same verdict at every stop.';
  if (caught.direction === 'unclear' && wrongBlocks.direction === 'unclear') {
    return 'The data cannot tell the two hooks apart: both differences may be chance.';
  }
  const say = ({ direction }: Difference, up: string, down: string, unclear: string) =>
    ({ up, down, unclear })[direction];
  return [
    say(caught, 'B catches more.', 'B catches less.', 'The difference in catches may be chance.'),
    say(
      wrongBlocks,
      'B makes more wrong blocks.',
      'B makes fewer wrong blocks.',
      'The difference in wrong blocks may be chance.',
    ),
  ].join(' ');
}

function flipBlocks(flips: Flip[], [noun, rest]: [string, string]): Block[] {
  if (flips.length === 0) return [];
  return [{ title: `${plural(flips.length, noun)} ${rest}`, exchanges: flips.slice(-FLIPS_SHOWN).map(toExchange) }];
}
