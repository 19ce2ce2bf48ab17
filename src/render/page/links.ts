import type { Listing } from '../layout/table';
import { type Content, html } from './html';
import type { PageData } from './page-data';

/** Collects the lists that the page's numbers open. Without `places` the page has no rows, and nothing is a link. */
export class Links {
  readonly lists: PageData['lists'] = [];
  readonly sets: PageData['sets'] = [];
  private readonly setNumbers = new Map<Listing['items'], number>();

  constructor(private readonly places?: Map<string, number>) {}

  /** The number of a new list, or `null` if it would be empty. */
  add({ title, items }: Listing): number | null {
    if (!this.places || items.length === 0) return null;
    const set = this.setNumbers.get(items) ?? this.sets.push(gapsBetween(items, this.places)) - 1;
    this.setNumbers.set(items, set);
    return this.lists.push({ title, set }) - 1;
  }

  link(content: Content, listing?: Listing): Content {
    const number = listing ? this.add(listing) : null;
    return number === null ? content : html`<a href="#list-${number}" title="${listing?.title}">${content}</a>`;
  }
}

function gapsBetween(items: Listing['items'], places: Map<string, number>): number[] {
  const sorted = items
    .map(({ id }) => places.get(id))
    .filter((place) => place !== undefined)
    .sort((one, other) => one - other);
  return sorted.map((place, index) => place - (index > 0 ? (sorted[index - 1] ?? 0) : 0));
}
