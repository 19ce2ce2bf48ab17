import type { StopList } from './stop-list';

/** What a history entry remembers besides its address, which names the list and the filters. */
interface View {
  scroll: number;
  rowsShown: number;
  /** The index of the focused element among all that can take the focus. */
  focus: number;
}

const SAVE_DELAY_MS = 200;

/** Shows the list that the address names. Back, Forward and a reload also restore the scroll position and the focus. */
export function followAddress(list: StopList): void {
  const save = (focused = document.activeElement, address?: string) => {
    const view: View = {
      scroll: scrollY,
      rowsShown: list.rowsShown,
      focus: focused ? focusable().indexOf(focused) : -1,
    };
    history.replaceState(view, '', address);
  };
  const show = (view: View | null) => {
    const query = new URLSearchParams(location.hash.slice(1));
    list.show(query, view?.rowsShown);
    if (view) {
      (focusable()[view.focus] as HTMLElement | undefined)?.focus({ preventScroll: true });
      scrollTo(0, view.scroll);
    } else if (query.has('list') || query.has('stops')) list.focus();
  };

  let timer: ReturnType<typeof setTimeout> | undefined;
  history.scrollRestoration = 'manual';
  addEventListener('popstate', () => show(history.state));
  addEventListener('input', ({ target }) => list.isFilter(target) && save(undefined, `#${list.query()}`));
  addEventListener('pagehide', () => save());
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(() => save(), SAVE_DELAY_MS);
  });
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    save(link ?? undefined);
    // The browser does not report a link to the current address.
    if (link?.hash === location.hash) show(null);
  });
  show(history.state);
}

function focusable(): Element[] {
  return [...document.querySelectorAll('a, button, input, select, summary, [tabindex]')];
}
