import CliTable from 'cli-table3';
import { clip, clipStart, widthOf } from './fit';
import { safeLine } from './safe-text';
import { alignmentOf, type Cell, type Column, type Table, toRichCell } from './table';
import { paint, terminalWidth } from './terminal';

/** A table with rules above and below its body, fitted to the terminal. */
export function terminalTable(table: Table, width = terminalWidth()): string {
  const { widths, gap } = fitColumns(table, width);
  const toRow = (row: Cell[]) => table.columns.map((column, index) => fitCell(row[index], column, widths[index] ?? 0));
  const groups = groupsOf(table.columns);
  const head = [
    table.columns.map(({ title, bars }) => ({
      content: paint('strong', safeLine(title)),
      hAlign: bars ? ('left' as const) : undefined,
    })),
  ];

  const grid = new CliTable({
    chars: { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: ' ' },
    style: { 'padding-left': 0, 'padding-right': gap - 1, head: [], border: [] },
    colWidths: widths.map((each) => each + gap - 1),
    colAligns: table.columns.map((_, index) => alignmentOf(table, index)),
  });
  if (groups.some(({ title }) => title)) {
    const hAlign = (span: number) => (span > 1 ? ('center' as const) : ('left' as const));
    grid.push(
      groups.map(({ title, span }) => ({
        content: paint('strong', safeLine(title)),
        colSpan: span,
        hAlign: hAlign(span),
      })),
    );
  }
  const headLines = grid.length + 1;
  grid.push(...head, ...table.rows.map(toRow), ...(table.total ? [toRow(table.total)] : []));

  const lines = grid.toString().replace(/ +$/gm, '').split('\n');
  const rule = paint('faint', '─'.repeat(totalWidth(widths, gap)));
  if (table.total) lines.splice(-1, 0, rule);
  lines.splice(headLines, 0, rule);
  return lines.join('\n');
}

const BORDERS = [
  ...['top', 'bottom'].flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`]),
  ...['left', 'mid', 'right'].flatMap((side) => [side, `${side}-mid`]),
];
const NARROWEST_CLIPPED = 8;
const BAR_WIDTH = 8;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** The columns that may be clipped give way first, the widest of them first. Then the gaps close. */
function fitColumns(table: Table, width: number): { widths: number[]; gap: number } {
  const widths = naturalWidths(table, width);
  const canShrink = (index: number) => table.columns[index]?.clip && (widths[index] ?? 0) > NARROWEST_CLIPPED;
  while (totalWidth(widths, 2) > width) {
    const widest = Math.max(...widths.filter((_, index) => canShrink(index)));
    const index = widths.findIndex((each, place) => each === widest && canShrink(place));
    if (index < 0) return { widths, gap: 1 };
    widths[index] = widest - 1;
  }
  return { widths, gap: 2 };
}

function naturalWidths({ columns, rows, total }: Table, limit: number): number[] {
  const widths = columns.map(({ title, bars }, index) =>
    [...rows, total ?? []].reduce(
      (widest, row) => Math.max(widest, widthOf(clip(toRichCell(row[index]).text, limit)) + (bars ? 1 + BAR_WIDTH : 0)),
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
    const last = groups.at(-1);
    if (group && last?.title === group) last.span += 1;
    else groups.push({ title: group, first, span: 1 });
  }
  return groups;
}

function fitCell(cell: Cell | undefined, column: Column, width: number): string {
  const { text, tone, bar = 0 } = toRichCell(cell);
  if (column.bars) return `${paint(tone, safeLine(text))} ${paint('accent', barOf(bar))}`;
  return paint(tone, (column.clip === 'start' ? clipStart : clip)(text, width));
}

function barOf(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return ('█'.repeat(Math.floor(eighths / 8)) + EIGHTHS.charAt(eighths % 8)).trim().padEnd(BAR_WIDTH);
}

function totalWidth(widths: number[], gap: number): number {
  return widths.reduce((sum, each) => sum + each + gap, -gap);
}
