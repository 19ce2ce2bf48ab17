import { findStops, type StopQuery } from '../analysis/stops/find-stops';
import { stopJson, stopListBlocks, stopTable } from '../report/views/stops';
import type { Store } from '../store/database';
import type { Selection } from '../types';
import { nextCommandFor } from './next-command';
import { formatFrom, printResult, rowLimitFrom } from './print-result';
import type { FormatOptions, SelectionOptions } from './spec';

/** Lists stops in the format asked for, and gives the number that matched. */
export async function printStops(
  store: Store,
  selection: Selection,
  query: StopQuery,
  options: SelectionOptions & FormatOptions & { limit?: number },
): Promise<number> {
  const format = formatFrom(options);
  const { stops, matches } = await findStops(store, selection, query, rowLimitFrom(options));
  const table = () => stopTable(stops, { judged: query.run !== undefined, whole: format === 'csv' });
  await printResult(options, {
    jsonLines: () => stops.map(stopJson),
    blocks: () => (format === 'table' ? stopListBlocks(stops, matches, nextCommandFor(options)) : [{ table: table() }]),
  });
  return matches;
}
