import { safeLine } from '../safe-text';
import { alignmentOf, type Cell, fullTitle, type Table, toRichCell } from './table';

export function markdownTable(table: Table): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const texts = (row: Cell[]) => table.columns.map((_, index) => markdownText(toRichCell(row[index]).text));
  return [
    line(table.columns.map((column) => markdownText(fullTitle(column)))),
    line(table.columns.map((_, index) => (alignmentOf(table, index) === 'right' ? '---:' : '---'))),
    ...table.rows.map((row) => line(texts(row))),
    ...(table.total ? [line(texts(table.total).map((text) => text && `**${text}**`))] : []),
  ].join('\n');
}

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

/** Any text on one line, with nothing left that Markdown would take for markup, HTML or the end of a cell. */
export function markdownText(text: string): string {
  return safeLine(text).replace(/[\\`*_[\]|~$<>&]|^#/g, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}
