import type { Listing } from '../layout/table';
import { type Content, html } from './html';
import { listAddress, type PageData } from './page-data';

/** Collects the lists that the page's numbers open. Without `rowIndexes` the page has no rows, and no links. */
export class Links {
  readonly sets: PageData['sets'] = [];
  private readonly setByTitle = new Map<string, number>();
  private readonly setByContent = new Map<string, number>();

  constructor(private readonly rowIndexes?: Map<string, number>) {}

  get lists(): PageData['lists'] {
    return Object.fromEntries(this.setByTitle);
  }

  /** Adds a list and gives its address, or `null` if it is empty. */
  add({ title, items }: Listing): string | null {
    if (!this.rowIndexes || items.length === 0) return null;
    const differences = toDifferences(items, this.rowIndexes);
    const set = this.setByContent.get(differences.join()) ?? this.sets.push(differences) - 1;
    this.setByContent.set(differences.join(), set);
    // Two hooks with long commands can have the same short name.
    let unique = title;
    for (let copy = 2; (this.setByTitle.get(unique) ?? set) !== set; copy++) unique = `${title} (${copy})`;
    this.setByTitle.set(unique, set);
    return listAddress(unique);
  }

  link(content: Content, listing?: Listing): Content {
    const address = listing && this.add(listing);
    return address ? html`<a href="${address}" title="${listing.title}">${content}</a>` : content;
  }
}

function toDifferences(items: Listing['items'], rowIndexes: Map<string, number>): number[] {
  const sorted = items
    .map(({ id }) => rowIndexes.get(id))
    .filter((index) => index !== undefined)
    .sort((one, other) => one - other);
  return sorted.map((index, position) => index - (sorted[position - 1] ?? 0));
}
