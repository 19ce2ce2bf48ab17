import { formatCount, plural } from '../../format';
import { FACETS, NO_STOP_ENDING, type PageData, type Row } from '../page-data';
import { byId } from './dom';
import { rowElement } from './row-element';

const ROWS_AT_A_TIME = 25;

/** The list of stops: the rows behind one number or all of them, narrowed by the search box and the menus. */
export class StopList {
  private readonly search = byId<HTMLInputElement>('search');
  private readonly menus = Object.entries(FACETS).map(([id, field]) => ({ menu: byId<HTMLSelectElement>(id), field }));
  /** The rows of the list that is open, newest first. */
  private opened: Row[] = [];
  private matches: Row[] = [];
  private pattern: RegExp | undefined;

  constructor(private readonly data: PageData) {
    this.fillMenus();
    byId('filters').addEventListener('input', () => this.narrow());
    byId('filters').addEventListener('submit', (event) => event.preventDefault());
    byId('more').addEventListener('click', () => this.showMore()?.focus());
    byId('clear').addEventListener('click', () => this.visit('#stops'));
    addEventListener('hashchange', () => this.follow());
    addEventListener('click', (event) => {
      // A link to the address that is current fires no hashchange.
      if (event.target instanceof HTMLAnchorElement && event.target.hash === location.hash) this.follow();
    });
    addEventListener('keydown', (event) => {
      if (event.key !== '/' || event.target === this.search) return;
      event.preventDefault();
      this.search.focus();
    });
    this.follow();
  }

  open(list: number): void {
    this.visit(`#list-${list}`);
  }

  private visit(hash: string): void {
    if (location.hash === hash) this.follow();
    else location.hash = hash;
  }

  /** The address names the list, so the back button returns to the number that opened it. */
  private follow(): void {
    const { lists, sets, rows } = this.data;
    const list = lists[Number(/^#list-(\d+)$/.exec(location.hash)?.[1])];
    let place = 0;
    const listed = sets[list?.set ?? -1]?.flatMap((gap) => {
      place += gap;
      return rows.slice(place, place + 1);
    });
    this.opened = (listed ?? rows).toReversed();
    byId('list-title').textContent = list?.title ?? 'All stops';
    byId<HTMLFormElement>('filters').reset();
    this.narrow();
    if (!list && location.hash !== '#stops') return;
    byId('list-title').focus({ preventScroll: true });
    byId('list-title').scrollIntoView();
  }

  private narrow(): void {
    const text = this.search.value.trim();
    const pattern = text
      ? new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'), 'iu')
      : undefined;
    const wordMatches = this.data.words.map((word) => pattern?.test(word));
    const hasText = ([id, , message, reply, , , , , reason, live]: Row) =>
      !pattern ||
      wordMatches[reason] ||
      wordMatches[live] ||
      pattern.test(reply) ||
      pattern.test(message) ||
      (text.length >= 6 && id.startsWith(text));
    const chosen = this.menus.flatMap(({ menu, field }) => (menu.value ? [{ field, word: Number(menu.value) }] : []));

    this.pattern = pattern;
    this.matches = this.opened.filter((row) => chosen.every(({ field, word }) => row[field] === word) && hasText(row));
    const [shown, all] = [this.matches.length, this.opened.length];
    const count = `${shown === all ? '' : `${formatCount(shown)} of `}${this.describe(this.opened)}`;
    byId('count').textContent = count + (shown > 1 ? ', newest first' : '');
    byId('clear').hidden = shown === this.data.rows.length;
    byId('rows').replaceChildren();
    this.showMore();
  }

  private describe(rows: Row[]): string {
    const noStop = this.data.words.indexOf(NO_STOP_ENDING);
    const prompts = rows.filter((row) => row[FACETS.ending] === noStop).length;
    return [
      rows.length > prompts && plural(rows.length - prompts, 'stop'),
      prompts > 0 && plural(prompts, 'prompt without a stop', 'prompts without a stop'),
    ]
      .filter(Boolean)
      .join(' and ');
  }

  /** Gives the first of the rows that it adds. */
  private showMore(): HTMLElement | undefined {
    const shown = byId('rows').childElementCount;
    const added = this.matches
      .slice(shown, shown + ROWS_AT_A_TIME)
      .map((row) => rowElement(row, this.data.words, this.pattern));
    byId('rows').append(...added);
    byId('more').hidden = shown + added.length === this.matches.length;
    return added[0];
  }

  private fillMenus(): void {
    const { rows, words } = this.data;
    for (const { menu, field } of this.menus) {
      const options = [...new Set(rows.map((row) => row[field]))]
        .filter(Boolean)
        .map((word) => new Option(words[word], String(word)));
      menu.append(...options.sort((one, other) => one.text.localeCompare(other.text)));
      menu.hidden = options.length === 0;
    }
  }
}
