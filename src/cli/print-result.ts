import { type Block, renderDocument } from '../render/layout/document';
import type { Table } from '../render/layout/table';
import { UsageError } from '../shared/errors';
import type { FormatOptions } from './options';
import { print, printJson, printJsonLines } from './output';

/** The views of a result. Only the one that was asked for is made. */
export type Views = ({ json: () => unknown } | { jsonLines: () => Iterable<unknown> }) & {
  blocks: () => Block[];
  /** For CSV, where that is not the first table among the blocks. */
  data?: () => Table;
};

const TERMINAL_ROWS = 50;

/** Prints a result in the format that `--json` or `--format` asks for. */
export async function printResult(options: FormatOptions, views: Views): Promise<void> {
  const format = formatFrom(options);
  if (format === 'json') return 'json' in views ? printJson(views.json()) : printJsonLines(views.jsonLines());
  const text = await renderDocument(
    format === 'csv' && views.data ? [{ table: views.data() }] : views.blocks(),
    format,
  );
  if (text) print(text);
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
