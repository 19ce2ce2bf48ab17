import { formatCount, formatPercent, NO_FIGURE } from '../format';
import type { Tone } from './terminal';

/** One description of a table, for the terminal, Markdown and CSV. Each renderer escapes its text. */
export interface Table {
  columns: Column[];
  rows: Cell[][];
  /** A last row under a rule. CSV leaves it out, so that a column can be summed. */
  total?: Cell[];
  /** A terminal draws a frame around it. Nothing in it is clipped, so it must be narrow. */
  framed?: boolean;
}

export interface Column {
  title: string;
  /** A heading over this column and its neighbours of the same group. */
  group?: string;
  /** By default a column of figures is set right, and any other left. */
  align?: 'left' | 'right';
  /** Where the table is too wide, this side of the column's text is cut off. */
  clip?: 'start' | 'end';
  /** A terminal draws each cell's `bar` beside its figure. */
  bars?: boolean;
}

export type Cell = string | number | null | RichCell;

export interface RichCell {
  text: string;
  /** The unrounded figure, for CSV. */
  value?: number | null;
  tone?: Tone;
  /** From 0 to 1, in a column with `bars`. */
  bar?: number;
}

export function percentCell(rate: number | null, tone?: Tone): RichCell {
  return { text: formatPercent(rate), value: rate, tone };
}

export function toRichCell(cell: Cell | undefined): RichCell {
  if (cell === null || cell === undefined) return { text: NO_FIGURE, value: null, tone: 'faint' };
  if (typeof cell === 'number') return { text: formatCount(cell), value: cell, tone: cell === 0 ? 'faint' : undefined };
  return typeof cell === 'string' ? { text: cell } : cell;
}

/** The table with its rows as columns, less its total and the column named. */
export function transpose({ columns, rows }: Table, { without }: { without: string }): Table {
  const [titles = [], ...turned] = columns.flatMap(({ title }, index) =>
    title === without ? [] : [[title, ...rows.map((row) => row[index] ?? null)]],
  );
  return { columns: titles.map((cell) => ({ title: toRichCell(cell).text })), rows: turned };
}

export function alignmentOf({ columns, rows }: Table, index: number): 'left' | 'right' {
  const hasFigures = rows.some((row) => typeof toRichCell(row[index]).value === 'number');
  return columns[index]?.align ?? (hasFigures ? 'right' : 'left');
}

/** The title for a format that has no row for groups. */
export function fullTitle({ group, title }: Column): string {
  return [group, title].filter(Boolean).join(' ');
}

/** Stops or prompts, and what they have in common. */
export interface Listing {
  title: string;
  items: readonly { id: string }[];
}

/** A figure that opens into its rows on the page. The other formats show only the figure. */
export interface LinkedCell extends RichCell {
  opens?: Listing;
  /** The long form of the text, for a tooltip. */
  hint?: string;
}

export function linked(cell: Cell, title: string, items: Listing['items']): LinkedCell {
  return { ...toRichCell(cell), opens: { title, items } };
}
