import { loadActivity } from '../../analysis/scoreboard/figures';
import { buildScoreboard, type Grouping } from '../../analysis/scoreboard/scoreboard';
import { splitAt } from '../../analysis/scoreboard/split';
import { UsageError } from '../../errors';
import { scoreboardBlocks, scoreboardData, scoreboardSteps } from '../../report/views/scoreboard';
import { splitBlocks, splitData } from '../../report/views/split';
import { findRun, listRuns } from '../../store/runs';
import { openHistory } from '../history';
import { narrowingFlags, nextCommandFor } from '../next-command';
import { printResult } from '../print-result';
import { noteEmptySelection, selectionFrom, weekStartFrom } from '../selection';
import type { FormatOptions } from '../spec';
import { type SplitOptions, splitFrom } from '../split-options';

interface Options extends SplitOptions, FormatOptions {
  by?: Grouping;
  run?: string;
}

export async function run(options: Options): Promise<void> {
  if (options.run !== undefined && options.split === undefined) {
    throw new UsageError('--run names the replay that --split compares with. Add --split DATE.');
  }
  const history = await openHistory(options);
  const { store, sources } = history;
  const { at, selection } = await splitFrom(history, options, await selectionFrom(history, options, '12 weeks'));

  const activity = loadActivity(store, selection);
  const board = buildScoreboard(store, selection, { by: options.by, weekStart: weekStartFrom(options), activity });
  const runs = () => (options.run === undefined ? listRuns(store, sources) : [findRun(store, sources, options.run)]);
  const split = at !== undefined && board.window ? splitAt(store, activity, board.window, at, runs()) : undefined;

  if (activity.stops.length === 0) noteEmptySelection(history, selection);
  const shown = { ...selection, since: selection.since && board.window?.since };
  const steps = () => scoreboardSteps(board, nextCommandFor(options), narrowingFlags(options, shown));
  await printResult(options, {
    json: () => ({ ...board, split }),
    blocks: () => [...scoreboardBlocks(board), ...(split ? splitBlocks(split) : steps())],
    data: () => (split ? splitData(split) : scoreboardData(board)),
  });
}
