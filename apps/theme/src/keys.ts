/** Simon's pads in page order, each with its accessible name and the letter that presses it. */
export const PADS = [
  { pad: 'green', label: 'Green', key: 'G' },
  { pad: 'red', label: 'Red', key: 'R' },
  { pad: 'yellow', label: 'Yellow', key: 'Y' },
  { pad: 'blue', label: 'Blue', key: 'B' },
] as const;

const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** The pad for a keydown: its initial, or 1 to 4 by position, which every layout has. */
export function padForKey(event: KeyboardEvent): (typeof PADS)[number]['pad'] | undefined {
  if (event.repeat || isShortcut(event)) return undefined;
  return PADS.find(
    ({ key }, index) =>
      event.key.toUpperCase() === key ||
      event.key === `${index + 1}` ||
      event.code === `Digit${index + 1}`,
  )?.pad;
}

/** Whether a keydown starts Simon: any character or Enter, unless a focused control takes it. */
export function isStartKey(event: KeyboardEvent): boolean {
  if (event.repeat || isShortcut(event)) return false;
  const isWithin = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (isWithin('dialog, input, select, textarea')) return false;
  if (event.key === 'Enter' || event.key === ' ') return !isWithin('a, button:not(.pad), summary');
  return event.key.length === 1;
}

/** A keydown listener for a `.board`: arrows, Home and End move the focus among its cards. */
export function moveGridFocus(event: KeyboardEvent, columns: number): void {
  const card = event.target;
  if (isShortcut(event) || !(card instanceof HTMLElement) || !card.parentElement) return;
  const cards = [...card.parentElement.children];
  const index = cards.indexOf(card);
  const rowStart = index - (index % columns);
  const rowEnd = Math.min(rowStart + columns, cards.length) - 1;
  const next = {
    ArrowLeft: Math.max(index - 1, rowStart),
    ArrowRight: Math.min(index + 1, rowEnd),
    ArrowUp: index - columns,
    ArrowDown: index + columns,
    Home: rowStart,
    End: rowEnd,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  const target = cards[next];
  if (!event.repeat && target instanceof HTMLElement) target.focus();
}

/**
 * A keydown listener for a whole game. It cancels an Enter that is only held down, which would
 * click on through a dialog, and one that confirms IME input, which would submit half a word.
 */
export function ignoreStrayEnter(event: KeyboardEvent): void {
  // Safari ends the composition before this keydown, and marks it only with key code 229.
  if (event.key === 'Enter' && (event.repeat || event.isComposing || event.keyCode === 229)) {
    event.preventDefault();
  }
}
