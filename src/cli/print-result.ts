import { UsageError } from '../errors';
import { type Block, renderDocument } from '../report/document';
import type { Table } from '../report/table';
import { print, printJson } from './output';
import type { FormatOptions } from './spec';

/** The views of a result. Only the one that was asked for is made. */
export interface Views {
  json: () => unknown;
  blocks: () => Block[];
  /** For CSV, where that is not the first table among the blocks. */
  data?: () => Table;
}

/** Prints a result in the format that `--json` or `--format` asks for. */
export async function printResult(options: FormatOptions, views: Views): Promise<void> {
  const format = formatFrom(options);
  if (format === 'json') printJson(views.json());
  else print(await renderDocument(views.blocks(), format, format === 'csv' ? views.data?.() : undefined));
}

export function formatFrom({ json, format }: FormatOptions): NonNullable<FormatOptions['format']> {
  if (json && format && format !== 'json') {
    throw new UsageError(`--json and --format ${format} contradict each other. Give one of them.`);
  }
  return json ? 'json' : (format ?? 'table');
}
