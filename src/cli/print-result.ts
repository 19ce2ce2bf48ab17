import { once } from 'node:events';
import { type Block, renderDocument } from '../render/layout/document';
import type { Table } from '../render/layout/table';
import { UsageError } from '../shared/errors';
import type { FormatOptions } from './options';
import { print, printJson, printJsonLines } from './output';

/** The views of a result. Only the one that was asked for is made. */
export type Views = ({ json: () => unknown } | { jsonLines: () => Iterable<unknown> }) & {
  blocks: () => Block[];
  /** For CSV, where that is not the first table among the blocks. A long table can come in parts. */
  data?: () => Table | Iterable<Table>;
};

const TERMINAL_ROWS = 50;

/** Prints a result in the format that `--json` or `--format` asks for. */
export async function printResult(options: FormatOptions, views: Views): Promise<void> {
  const format = formatFrom(options);
  if (format === 'json') return 'json' in views ? printJson(views.json()) : printJsonLines(views.jsonLines());
  if (format === 'csv' && views.data) return printCsv(views.data());
  const text = await renderDocument(views.blocks(), format);
  if (text) print(text);
}

async function printCsv(data: Table | Iterable<Table>): Promise<void> {
  const { csvTable } = await import('../render/layout/csv');
  let withTitles = true;
  for (const part of 'rows' in data ? [data] : data) {
    print(csvTable(part, withTitles));
    withTitles = false;
    // A slow reader must not make the whole output pile up in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

export function formatFrom({ json, format }: FormatOptions): NonNullable<FormatOptions['format']> {
  if (json && format && format !== 'json') {
    throw new UsageError(`--json and --format ${format} contradict each other. Give one of them.`);
  }
  return json ? 'json' : (format ?? 'table');
}

/** A list for reading is cut short by default. One for another program never is. */
export function rowLimitFrom(options: FormatOptions & { limit?: number }): number | undefined {
  return options.limit ?? (formatFrom(options) === 'table' ? TERMINAL_ROWS : undefined);
}
