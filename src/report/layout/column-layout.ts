import { safeLine } from '../safe-text';
import { clip, widthOf } from './fit';
import { type Column, type Table, toRichCell } from './table';

/** In terminal columns. */
export interface Layout {
  widths: number[];
  gap: number;
  width: number;
  /** Every column is in one. Where it has no group of its own, the title is empty. */
  groups: { title: string; span: number; width: number }[];
}

const NARROWEST_CLIPPED = 8;

/** Where a table is too wide, the columns that may be clipped give way, the widest first. Then the gaps close. */
export function layOut(table: Table, limit: number, barRoom: number): Layout {
  const widths = naturalWidths(table, limit, barRoom);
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

function naturalWidths({ columns, rows, total = [] }: Table, limit: number, barRoom: number): number[] {
  const widths = columns.map(({ title, bars }, index) =>
    [...rows, total].reduce(
      (widest, row) => Math.max(widest, widthOf(clip(toRichCell(row[index]).text, limit)) + (bars ? barRoom : 0)),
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
