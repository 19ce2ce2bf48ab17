import { existsSync } from 'node:fs';
import { sevenDaysTo } from '../../analysis/calendar';
import { compareRuns, sharedStops } from '../../analysis/runs/compare';
import { UserError } from '../../errors';
import { plural } from '../../report/format';
import { comparisonBlocks, comparisonData } from '../../report/views/compare';
import { findRun } from '../../store/runs';
import type { Run, Selection } from '../../types';
import { type History, openHistory } from '../history';
import { narrowingFlags, nextCommandFor } from '../next-command';
import { note } from '../output';
import { printResult } from '../print-result';
import { namesDates, selectionFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';
import type { RunOptions } from '../specs/replay';

type Options = SelectionOptions & FormatOptions & RunOptions;

/** A stored run, or a hook that is still to be replayed. No path stands for the built-in list. */
type Side = { run: Run } | { path?: string };

export async function run(first: string, second: string, options: Options): Promise<void> {
  const history = await openHistory(options);
  // Both names are read before any replay, which would move `last` and could take long.
  const [sideA, sideB] = [sideNamed(history, first), sideNamed(history, second)];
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
  const { replayFromCli } = await import('../replay-hook');
  const ids = others.length > 0 ? sharedStops(history.store, others, selection).map(({ id }) => id) : undefined;
  return replayFromCli(history, side.path, selection, options, ids);
}
