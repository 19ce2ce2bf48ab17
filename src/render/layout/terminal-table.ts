import { safeLine } from '../safe-text';
import { clip, clipStart, widthOf } from './fit';
import { alignmentOf, type Cell, type Column, fullTitle, type Table, toRichCell } from './table';
import { hasColour, paint, terminalWidth } from './terminal';

const BAR_WIDTH = 8;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/**
 * A table with rules around its body, fitted to the terminal. cli-table3 draws only the small, framed tables,
 * because with many rows it takes longer than the rest of the command.
 */
export function terminalTable(table: Table, width = terminalWidth()): string {
  const fitted = fitColumns(table, width);
  const { widths, gap } = fitted;
  const alignments = table.columns.map((_, index) => alignmentOf(table, index));
  const line = (draw: (column: Column, index: number, width: number, align: Align) => string) =>
    table.columns
      .map((column, index) => draw(column, index, widths[index] ?? 0, alignments[index] ?? 'left'))
      .join(' '.repeat(gap))
      .trimEnd();
  const row = (cells: Cell[]) => line((column, index, width, align) => drawCell(cells[index], column, width, align));
  const rule = paint('faint', '─'.repeat(fitted.width));
  return [
    ...groupLine(fitted),
    line(({ title, bars }, _, width, align) => paint('strong', fill(safeLine(title), width, bars ? 'left' : align))),
    rule,
    ...table.rows.map(row),
    ...(table.total ? [rule, row(table.total)] : []),
  ].join('\n');
}

type Align = 'left' | 'right' | 'centre';

function groupLine({ groups, gap }: ColumnWidths): string[] {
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

/** A small table in a frame, for the main figures of a result. */
export async function framedTable(table: Table): Promise<string> {
  const { default: CliTable } = await import('cli-table3');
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

/** In terminal columns. */
interface ColumnWidths {
  widths: number[];
  gap: number;
  width: number;
  /** Every column is in one. Where it has no group of its own, the title is empty. */
  groups: { title: string; span: number; width: number }[];
}

const NARROWEST_CLIPPED = 8;

/** Where a table is too wide, the columns with `clip` shrink, the widest first, and then the gaps do. */
function fitColumns(table: Table, limit: number): ColumnWidths {
  const widths = naturalWidths(table, limit);
  const canShrink = (index: number) => table.columns[index]?.clip && (widths[index] ?? 0) > NARROWEST_CLIPPED;
  let gap = 2;
  while (gap === 2 && totalWidth(widths, gap) > limit) {
    const widest = Math.max(...widths.filter((_, index) => canShrink(index)));
    const index = widths.findIndex((each, place) => each === widest && canShrink(place));
    if (index < 0) gap = 1;
    else widths[index] = widest - 1;
  }
  const groups = groupsOf(table.columns).map(({ title, first, span }) => ({
    title,
    span,
    width: totalWidth(widths.slice(first, first + span), gap),
  }));
  return { widths, gap, width: totalWidth(widths, gap), groups };
}

function naturalWidths({ columns, rows, total = [] }: Table, limit: number): number[] {
  const widths = columns.map(({ title, bars }, index) =>
    [...rows, total].reduce(
      (widest, row) => Math.max(widest, widthOf(clip(toRichCell(row[index]).text, limit)) + (bars ? BAR_WIDTH + 1 : 0)),
      widthOf(safeLine(title)),
    ),
  );
  for (const { title, first, span } of groupsOf(columns)) {
    const lacking = widthOf(title) - totalWidth(widths.slice(first, first + span), 1);
    if (lacking > 0) widths[first] = (widths[first] ?? 0) + lacking;
  }
  return widths;
}

function groupsOf(columns: Column[]): { title: string; first: number; span: number }[] {
  const groups: ReturnType<typeof groupsOf> = [];
  for (const [first, { group = '' }] of columns.entries()) {
    const [title, last] = [safeLine(group), groups.at(-1)];
    if (title && last?.title === title) last.span += 1;
    else groups.push({ title, first, span: 1 });
  }
  return groups;
}

function totalWidth(widths: number[], gap: number): number {
  return widths.reduce((sum, each) => sum + each + gap, -gap);
}
