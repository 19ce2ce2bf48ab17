import { startOfDay, weekOf } from '../../analysis/calendar';
import { parseDate } from '../../analysis/dates';
import { loadActivity } from '../../analysis/figures';
import { buildScoreboard, type Grouping } from '../../analysis/scoreboard';
import { splitAt } from '../../analysis/split';
import { UsageError } from '../../errors';
import { scoreboardBlocks, scoreboardData, scoreboardSteps } from '../../report/scoreboard';
import { splitBlocks } from '../../report/split';
import { listInstallTimes } from '../../store/installs';
import { findRun, listRuns } from '../../store/runs';
import type { Selection } from '../../types';
import { type History, openHistory } from '../history';
import { narrowingFlags, nextCommandFor } from '../next-command';
import { printResult } from '../print-result';
import { namesDates, noteEmptySelection, selectionFrom, weekStartFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';

interface Options extends SelectionOptions, FormatOptions {
  by?: Grouping;
  split?: string | true;
  run?: string;
}

const DAYS_BEFORE_SPLIT = 28;

export async function run(options: Options): Promise<void> {
  if (options.run !== undefined && options.split === undefined) {
    throw new UsageError('--run names the replay that --split compares with. Add --split DATE.');
  }
  const history = await openHistory(options);
  const { store, sources } = history;
  const weekStart = weekStartFrom(options);
  const asked = await selectionFrom(history, options, '12 weeks');
  const at = await splitTime(history, options.split, weekStart);
  const selection = at === undefined || namesDates(options) ? asked : reachingBefore(asked, at, weekStart);

  const activity = loadActivity(store, selection);
  const board = buildScoreboard(store, selection, { by: options.by, weekStart, activity });
  const runs = () => (options.run === undefined ? listRuns(store, sources) : [findRun(store, sources, options.run)]);
  const split = at !== undefined && board.window ? splitAt(store, activity, board.window, at, runs()) : undefined;

  if (activity.stops.length === 0) noteEmptySelection(history, selection);
  const steps = () => scoreboardSteps(board, nextCommandFor(options), narrowingFlags(options, selection));
  await printResult(options, {
    json: () => ({ ...board, split }),
    blocks: () =>
      board.window ? [...scoreboardBlocks(board), ...(split ? splitBlocks(split) : [{ steps: steps() }])] : [],
    data: () => scoreboardData(board),
  });
}

async function splitTime({ store, sources }: History, split: Options['split'], weekStart: number) {
  if (split === undefined) return undefined;
  if (split !== true) return (await parseDate(split, { flag: '--split', weekStart })).since;
  const installed = listInstallTimes(store, sources).at(-1) ?? listInstallTimes(store).at(-1);
  if (installed !== undefined) return installed;
  throw new UsageError(
    'No hook was switched on with `stopscore install`, so --split needs a date, such as 2026-11-02.',
  );
}

/** The default window grows where it would leave little or nothing before the split. */
function reachingBefore(selection: Selection, at: number, weekStart: number): Selection {
  const { since } = weekOf(startOfDay(at, -DAYS_BEFORE_SPLIT), weekStart);
  return { ...selection, since: Math.min(selection.since ?? since, since) };
}
