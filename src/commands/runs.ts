import { type RunSummary, summarizeRuns } from '../analysis/run-list';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SOURCE_OPTIONS, TIMEZONE_OPTION, YES_OPTION } from '../cli/options';
import { confirm, note, print, printJson } from '../cli/output';
import { printResult } from '../cli/print-result';
import { DETAILS_OPTION, printScore } from '../cli/print-score';
import { useTimezone } from '../cli/selection';
import { formatTime, plural } from '../render/format';
import type { Block, NextCommand } from '../render/layout/document';
import { percentCell } from '../render/layout/table';
import { UsageError } from '../shared/errors';
import { deleteRuns, findRun, listRuns } from '../store/runs';

const OPTIONS = [
  DETAILS_OPTION,
  { flags: '--delete <runs>', help: 'delete runs and free their space: 7, last, 1-40, 3,5 or all' },
  YES_OPTION,
  FORMAT_OPTION,
  ...SOURCE_OPTIONS,
  TIMEZONE_OPTION,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[run]'],
  options: OPTIONS,
  examples: ['runs', 'runs last', 'runs --delete 1-40'],
  run,
});

async function run(name: string | undefined, options: Options): Promise<void> {
  useTimezone(options);
  if (name !== undefined && options.delete !== undefined) {
    throw new UsageError(`Name the runs to delete in one word, such as --delete ${options.delete},${name}.`);
  }
  const history = await openHistory(options);
  const { store, sources } = history;
  if (options.delete !== undefined) return deleteNamed(history, options.delete, options);
  const next = nextCommandFor(options);
  if (name !== undefined) return void (await printScore(history, findRun(store, sources, name), options));
  const runs = summarizeRuns(store, sources);
  if (runs.length === 0) note(`There are no runs yet. Make one with: ${next('replay')}`);
  await printResult(options, { jsonLines: () => runs.map(runJson), blocks: () => runListBlocks(runs, next) });
}

async function deleteNamed(history: History, names: string, options: Options): Promise<void> {
  const ids = [...new Set(names.split(',').flatMap((name) => idsNamed(history, name.trim())))];
  const what = ids.length === 1 ? `run ${ids[0]}` : plural(ids.length, 'run');
  if (ids.length > 0) {
    if (!options.yes) await confirm(`Delete ${what} for good? Stops and labels stay.`, '--yes');
    deleteRuns(history.store, ids);
  }
  if (options.json) printJson({ deleted: ids });
  else print(ids.length === 0 ? 'No stored run matches.' : `Deleted ${what}.`);
}

function idsNamed({ store, sources }: History, name: string): number[] {
  const range = /^(?:all|(\d+)-(\d+))$/i.exec(name);
  if (!range) return [findRun(store, sources, name).id];
  const [first, last] = [Number(range[1] ?? 0), Number(range[2] ?? Infinity)];
  return listRuns(store, sources).flatMap(({ id }) => (id >= first && id <= last ? id : []));
}

function runJson({ startedAt, ...summary }: RunSummary) {
  return { ...summary, timestamp: new Date(startedAt).toISOString() };
}

function runListBlocks(runs: RunSummary[], next: NextCommand): Block[] {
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
