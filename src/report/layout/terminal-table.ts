import { safeLine } from '../safe-text';
import { type Layout, layOut } from './column-layout';
import { clip, clipStart, widthOf } from './fit';
import { alignmentOf, type Cell, type Column, type Table, toRichCell } from './table';
import { paint, terminalWidth } from './terminal';

const BAR_WIDTH = 8;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/**
 * A table with rules around its body, fitted to the terminal. cli-table3 draws only the small, framed tables: it
 * takes longer over half a year of weeks than all the rest of the scoreboard does.
 */
export function terminalTable(table: Table, width = terminalWidth()): string {
  const layout = layOut(table, width, BAR_WIDTH + 1);
  const { widths, gap } = layout;
  const alignments = table.columns.map((_, index) => alignmentOf(table, index));
  const line = (draw: (column: Column, index: number, width: number, align: Align) => string) =>
    table.columns
      .map((column, index) => draw(column, index, widths[index] ?? 0, alignments[index] ?? 'left'))
      .join(' '.repeat(gap))
      .trimEnd();
  const row = (cells: Cell[]) => line((column, index, width, align) => drawCell(cells[index], column, width, align));
  const rule = paint('faint', '─'.repeat(layout.width));
  return [
    ...groupLine(layout),
    line(({ title, bars }, _, width, align) => paint('strong', fill(safeLine(title), width, bars ? 'left' : align))),
    rule,
    ...table.rows.map(row),
    ...(table.total ? [rule, row(table.total)] : []),
  ].join('\n');
}

type Align = 'left' | 'right' | 'centre';

function groupLine({ groups, gap }: Layout): string[] {
  if (!groups.some(({ title }) => title)) return [];
  const titles = groups.map(({ title, width, span }) => fill(title, width, span > 1 ? 'centre' : 'left'));
  return [paint('strong', titles.join(' '.repeat(gap)).trimEnd())];
}

function drawCell(cell: Cell | undefined, column: Column, width: number, align: Align): string {
  const { text, tone, bar = 0 } = toRichCell(cell);
  const room = column.bars ? width - BAR_WIDTH - 1 : width;
  const fitted = paint(tone, fill((column.clip === 'start' ? clipStart : clip)(text, room), room, align));
  return column.bars ? `${fitted} ${paint('accent', barOf(bar))}` : fitted;
}

function barOf(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return ('█'.repeat(Math.floor(eighths / 8)) + EIGHTHS.charAt(eighths % 8)).trim().padEnd(BAR_WIDTH);
}

function fill(text: string, width: number, align: Align): string {
  const spare = Math.max(width - widthOf(text), 0);
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[align];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}
