import { type Cell, type RichCell, toRichCell } from './table';

/** Stops or prompts, and what they have in common. */
export interface Listing {
  title: string;
  items: readonly { id: string }[];
}

/** A figure that opens into its rows on the page. The other formats show only the figure. */
export interface LinkedCell extends RichCell {
  opens?: Listing;
  /** The long form of the text, for a pointer that rests on it. */
  hint?: string;
}

export function linked(cell: Cell, title: string, items: Listing['items']): LinkedCell {
  return { ...toRichCell(cell), opens: { title, items } };
}
