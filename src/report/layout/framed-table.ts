import CliTable from 'cli-table3';
import { safeLine } from '../safe-text';
import { alignmentOf, type Cell, fullTitle, type Table, toRichCell } from './table';
import { hasColour, paint } from './terminal';

/** A small table in a frame, for the main figures of a result. */
export function framedTable(table: Table): string {
  const grid = new CliTable({
    head: table.columns.map((column) => paint('strong', safeLine(fullTitle(column)))),
    colAligns: table.columns.map((_, index) => alignmentOf(table, index)),
    style: { head: [], border: hasColour() ? ['dim'] : [], compact: true },
  });
  const toRow = (cells: Cell[]) => cells.map(toRichCell).map(({ text, tone }) => paint(tone, safeLine(text)));
  grid.push(...[...table.rows, ...(table.total ? [table.total] : [])].map(toRow));

  const lines = grid.toString().split('\n');
  // A compact table has one rule, under its head. The total gets a copy of it.
  if (table.total) lines.splice(-2, 0, ...lines.slice(2, 3));
  return lines.join('\n');
}
