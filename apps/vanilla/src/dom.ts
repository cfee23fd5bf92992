/** The element that the page's HTML has for a selector. */
export function find<Found extends HTMLElement>(root: ParentNode, selector: string): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** A new element with a class, and perhaps text. */
export function create(tag: string, className: string, text = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Replaces an element's children in one DOM change. */
export function fill(parent: Element, children: readonly Element[]): void {
  const fragment = document.createDocumentFragment();
  fragment.append(...children);
  parent.replaceChildren(fragment);
}

/** The nearest match for a selector around an event's target, for delegated listeners. */
export function targetOf(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
