import { formatCount, plural } from '../../format';
import { FILTER_FIELDS, NO_STOP_ENDING, type PageData, type Row } from '../page-data';
import { rowElement } from './row-element';

const ROWS_AT_A_TIME = 25;
const SHORTEST_ID = 6;

export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** The list of stops: the rows of one number or all of them, filtered by the search box and the menus. */
export class StopList {
  private readonly search = byId<HTMLInputElement>('search');
  private readonly menus = Object.entries(FILTER_FIELDS).map(([id, field]) => ({
    menu: byId<HTMLSelectElement>(id),
    field,
  }));
  private title: string | null = null;
  /** The rows of the open list, newest first. */
  private rows: Row[] = [];
  private matches: Row[] = [];
  private pattern: RegExp | undefined;

  constructor(private readonly data: PageData) {
    this.fillMenus();
    byId('filters').addEventListener('input', () => this.filter());
    byId('filters').addEventListener('submit', (event) => event.preventDefault());
    byId('more').addEventListener('click', () => this.showMore()?.focus());
    addEventListener('keydown', (event) => {
      if (event.key !== '/' || event.target === this.search) return;
      event.preventDefault();
      this.search.focus();
    });
  }

  get rowsShown(): number {
    return byId('rows').childElementCount;
  }

  /** Opens the list and sets the filters that `query` names. */
  show(query: URLSearchParams, rowCount?: number): void {
    this.title = query.get('list');
    this.rows = (this.title === null ? this.data.rows : this.rowsOf(this.title)).toReversed();
    byId('list-title').textContent = this.title ?? 'All stops';
    this.search.value = query.get('search') ?? '';
    for (const { menu } of this.menus) {
      const value = query.get(menu.id) ?? '';
      // An address from an earlier report may name a value that no row has now.
      if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value, value));
      menu.value = value;
      menu.hidden = menu.length === 1;
    }
    this.filter(rowCount);
  }

  /** The query that `show` needs to restore the list and the filters. */
  query(): URLSearchParams {
    const fields = [this.search, ...this.menus.map(({ menu }) => menu)].filter(({ value }) => value);
    return new URLSearchParams([
      this.title === null ? ['stops', 'all'] : ['list', this.title],
      ...fields.map(({ id, value }) => [id, value]),
    ]);
  }

  isFilter(target: EventTarget | null): boolean {
    return target instanceof Node && byId('filters').contains(target);
  }

  focus(): void {
    byId('list-title').focus({ preventScroll: true });
    byId('list-title').scrollIntoView();
  }

  private rowsOf(title: string): Row[] {
    const { lists, sets, rows } = this.data;
    let index = 0;
    return (sets[lists[title] ?? -1] ?? []).flatMap((difference) => {
      index += difference;
      return rows.slice(index, index + 1);
    });
  }

  private filter(rowCount?: number): void {
    const text = this.search.value.trim();
    const pattern = text
      ? new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'), 'iu')
      : undefined;
    // A hook's reason is not searched: most hooks give the same one at every stop.
    const hasText = ([id, , message, reply]: Row) =>
      !pattern || pattern.test(reply) || pattern.test(message) || (text.length >= SHORTEST_ID && id.startsWith(text));
    const chosen = this.menus.filter(({ menu }) => menu.value).map(({ menu, field }) => ({ value: menu.value, field }));
    const isChosen = (row: Row) => chosen.every(({ value, field }) => this.data.strings[row[field]] === value);

    this.pattern = pattern;
    this.matches = this.rows.filter((row) => isChosen(row) && hasText(row));
    const shown = this.matches.length;
    const count = `${shown === this.rows.length ? '' : `${formatCount(shown)} of `}${this.describeRows()}`;
    byId('count').textContent = count + (shown > 1 ? ', newest first' : '');
    byId('clear').hidden = shown === this.data.rows.length;
    byId('rows').replaceChildren();
    this.showMore(Math.max(rowCount ?? 0, ROWS_AT_A_TIME));
  }

  private describeRows(): string {
    const noStop = this.data.strings.indexOf(NO_STOP_ENDING);
    const prompts = this.rows.filter((row) => row[FILTER_FIELDS.ending] === noStop).length;
    const parts = [
      (this.rows.length > prompts || prompts === 0) && plural(this.rows.length - prompts, 'stop'),
      prompts > 0 && plural(prompts, 'prompt without a stop', 'prompts without a stop'),
    ];
    return parts.filter(Boolean).join(' and ');
  }

  /** Gives the first of the rows that it adds. */
  private showMore(count = ROWS_AT_A_TIME): HTMLElement | undefined {
    const added = this.matches
      .slice(this.rowsShown, this.rowsShown + count)
      .map((row) => rowElement(row, this.data, this.pattern));
    byId('rows').append(...added);
    byId('more').hidden = this.rowsShown === this.matches.length;
    return added[0];
  }

  private fillMenus(): void {
    const { rows, strings } = this.data;
    for (const { menu, field } of this.menus) {
      const values = [...new Set(rows.map((row) => strings[row[field]] ?? ''))].filter(Boolean);
      menu.append(...values.sort((one, other) => one.localeCompare(other)).map((value) => new Option(value, value)));
    }
  }
}
