import type { RunSummary } from '../../analysis/runs/run-list';
import { formatTime } from '../format';
import type { Block, NextCommand } from '../layout/document';
import { percentCell } from '../layout/table';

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
  const steps = [
    { purpose: 'See the result of a run again', command: next('runs', newest.run) },
    ...(earlier ? [{ purpose: 'Compare two', command: next('compare', earlier.run, newest.run) }] : []),
  ];
  return [
    { table: { columns: titles.map((title) => ({ title, clip: title === 'Hook' ? 'start' : undefined })), rows } },
    { steps },
  ];
}
