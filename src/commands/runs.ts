import { type RunSummary, summarizeRuns } from '../analysis/run-list';
import { scoreRun } from '../analysis/score';
import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SOURCE_OPTIONS, TIMEZONE_OPTION } from '../cli/options';
import { note } from '../cli/output';
import { printResult } from '../cli/print-result';
import { useTimezone } from '../cli/selection';
import { formatTime } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { percentCell } from '../render/layout/table';
import { scoreBlocks, verdictTable } from '../render/score';
import { findRun } from '../store/runs';

const OPTIONS = [FORMAT_OPTION, ...SOURCE_OPTIONS, TIMEZONE_OPTION] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[run]'],
  options: OPTIONS,
  examples: ['runs', 'runs last'],
  run,
});

async function run(name: string | undefined, options: Options): Promise<void> {
  useTimezone(options);
  const { store, sources } = await openHistory(options);
  const next = nextCommandFor(options);
  if (name !== undefined) {
    const score = await scoreRun(store, findRun(store, sources, name));
    return printResult(options, {
      json: () => score,
      blocks: () => scoreBlocks(score, next),
      data: () => verdictTable(score, { everyVerdict: true }),
    });
  }
  const runs = summarizeRuns(store, sources);
  if (runs.length === 0) note(`There are no runs yet. Make one with: ${next('replay')}`);
  await printResult(options, { jsonLines: () => runs.map(runJson), blocks: () => runListBlocks(runs, next) });
}

export function runJson({ startedAt, ...summary }: RunSummary) {
  return { ...summary, timestamp: new Date(startedAt).toISOString() };
}

export function runListBlocks(runs: RunSummary[], next: NextCommand): Block[] {
  const [newest, earlier] = runs.toReversed();
  if (!newest) return [];
  const rows = runs.map(({ run, startedAt, hook, finished, stops, blocks, caught, wrongBlocks }) => [
    { text: String(run), value: run },
    formatTime(startedAt),
    finished ? hook : `${hook} (unfinished)`,
    stops,
    blocks,
    percentCell(caught),
    percentCell(wrongBlocks),
  ]);
  const titles = ['Run', 'Started', 'Hook', 'Stops', 'Blocks', 'Caught', 'Wrong'];
  const suggestions = [
    { purpose: 'See the result of a run again', command: next('runs', newest.run) },
    ...(earlier ? [{ purpose: 'Compare two', command: next('compare', earlier.run, newest.run) }] : []),
  ];
  return [
    { table: { columns: titles.map((title) => ({ title, clip: title === 'Hook' ? 'start' : undefined })), rows } },
    { suggestions },
  ];
}
