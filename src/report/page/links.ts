import type { Listing } from '../linked-cell';
import { type Content, html } from './html';
import type { PageData } from './page-data';

/** Collects the lists that the page's numbers open. Without `places` the page has no rows, and nothing is a link. */
export class Links {
  readonly lists: PageData['lists'] = [];
  private readonly known = new Map<Listing['items'], Map<string, number>>();

  constructor(private readonly places?: Map<string, number>) {}

  /** The number of a list, or `null` if it would be empty. */
  add({ title, items }: Listing): number | null {
    if (!this.places || items.length === 0) return null;
    const titles = this.known.get(items) ?? new Map<string, number>();
    const number = titles.get(title) ?? this.lists.push({ title, gaps: this.gapsBetween(items) }) - 1;
    this.known.set(items, titles.set(title, number));
    return number;
  }

  link(content: Content, listing?: Listing): Content {
    const number = listing ? this.add(listing) : null;
    return number === null ? content : html`<a href="#list-${number}" title="${listing?.title}">${content}</a>`;
  }

  private gapsBetween(items: Listing['items']): number[] {
    const places = Int32Array.from(items, ({ id }) => this.places?.get(id) ?? -1)
      .filter((place) => place >= 0)
      .sort();
    return Array.from(places, (place, index) => place - (places[index - 1] ?? 0));
  }
}
