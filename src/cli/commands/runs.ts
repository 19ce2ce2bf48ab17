import { summarizeRuns } from '../../analysis/runs/run-list';
import { scoreRun } from '../../analysis/runs/score';
import { runJson, runListBlocks } from '../../report/views/runs';
import { scoreBlocks, verdictTable } from '../../report/views/score';
import { findRun } from '../../store/runs';
import { openHistory } from '../history';
import { nextCommandFor } from '../next-command';
import { note } from '../output';
import { printResult } from '../print-result';
import { useTimezone } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';

export async function run(name: string | undefined, options: SelectionOptions & FormatOptions): Promise<void> {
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
