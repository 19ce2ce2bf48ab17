import { stringify } from 'csv-stringify/sync';
import { safeText } from '../safe-text';
import { type Cell, fullTitle, type Table, toRichCell } from './table';

/** A table as CSV, with figures unrounded. */
export function csvTable({ columns, rows }: Table, withTitles = true): string {
  const records = (withTitles ? [columns.map(fullTitle), ...rows] : rows).map((row) => row.map(toField));
  return stringify(records, { eof: false });
}

/** A spreadsheet runs text that starts like a formula, even after spaces. An apostrophe keeps it text. */
function toField(cell: Cell): string | number | null {
  const { text, value } = toRichCell(cell);
  return value === undefined ? safeText(text).replace(/^(?=\t|\s*[-=+@＝＋－＠])/, "'") : value;
}
