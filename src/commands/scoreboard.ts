import { loadActivity } from '../analysis/figures';
import { buildScoreboard, GROUPINGS } from '../analysis/scoreboard';
import { buildSplit } from '../analysis/split';
import { defineCommand, type OptionValues } from '../cli/command';
import { noteRetentionOnce, openHistoryForFigures } from '../cli/history';
import { narrowingFlags, nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { printResult } from '../cli/print-result';
import { noteEmptySelection, selectionFrom, weekStartFrom } from '../cli/selection';
import { SPLIT_OPTION, splitFrom } from '../cli/split-options';
import { scoreboardBlocks, scoreboardData, scoreboardSuggestions } from '../render/scoreboard';
import { splitBlocks, splitData } from '../render/split';
import { UsageError } from '../shared/errors';
import { findRun, listRuns } from '../store/runs';

const OPTIONS = [
  { flags: '--by <grouping>', help: 'a row for each', choices: GROUPINGS },
  SPLIT_OPTION,
  {
    flags: '--run <run>',
    help: 'with --split, the replay whose prediction to check (default: the newest of that hook)',
  },
  FORMAT_OPTION,
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['scoreboard', 'scoreboard --all --by ending', 'scoreboard --split 2026-11-16'],
  run,
});

async function run(options: Options): Promise<void> {
  if (options.run !== undefined && options.split === undefined) {
    throw new UsageError('--run names the replay that --split compares with. Add --split DATE.');
  }
  const history = await openHistoryForFigures(options);
  const { store, sources } = history;
  const { at, selection } = await splitFrom(history, options, await selectionFrom(history, options, '12 weeks'));

  const activity = loadActivity(store, selection);
  const board = buildScoreboard(store, selection, { by: options.by, weekStart: weekStartFrom(options), activity });
  const runs = () => (options.run === undefined ? listRuns(store, sources) : [findRun(store, sources, options.run)]);
  const { window } = board;
  const split =
    at !== undefined && window ? buildSplit(store, selection, { activity, window, at, runs: runs() }) : undefined;

  if (activity.stops.length === 0) noteEmptySelection(history, selection);
  const shown = { ...selection, since: selection.since && window?.since };
  const suggestions = () => scoreboardSuggestions(board, nextCommandFor(options), narrowingFlags(options, shown));
  await printResult(options, {
    json: () => ({ ...board, split }),
    blocks: () => [...scoreboardBlocks(board), ...(split ? splitBlocks(split) : suggestions())],
    data: () => (split ? splitData(split) : scoreboardData(board)),
  });
  noteRetentionOnce(history, options);
}
