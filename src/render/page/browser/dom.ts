export function byId<Element extends HTMLElement = HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** Strings become text nodes, so nothing from a transcript is ever read as markup. */
export function element(tag: string, className: string, ...children: (Node | string | false)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child !== false));
  return made;
}
