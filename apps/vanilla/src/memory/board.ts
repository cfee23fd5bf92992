import { cardLabel, moveGridFocus } from '@parlour/theme';
import type { Card, MemoryEvents } from '@parlour/memory';
import { create, fill, find, targetOf } from '../dom';
import type { Stage } from '../view';

const COLUMNS = 6;

/** The grid of cards: their markup, and the clicks and keys on them. */
export interface Board {
  deal(cards: readonly Card[]): void;
  /** Turns a card up, or down if `symbol` is null. Its face stays until `clearHiddenFaces`. */
  turn(id: number, symbol: string | null, isMatched?: boolean): void;
  clearHiddenFaces(): void;
  focus(): void;
}

/** Wires the stage's `.board`, which calls `onPick` with the card that the player picks. */
export function createBoard(
  { root, listen }: Stage<MemoryEvents>,
  onPick: (cardId: number) => void,
): Board {
  const grid = find(root, '.board');
  const tabStop = (): HTMLElement => find(grid, '[tabindex="0"]');

  function createCard(card: Card): HTMLElement {
    const button = create('button', 'card');
    button.dataset.cardId = String(card.id);
    button.tabIndex = card.id === 0 ? 0 : -1;
    button.ariaLabel = cardLabel(card, COLUMNS);
    button.append(create('span', 'card-face'));
    return button;
  }

  listen(grid, 'click', (event) => {
    const card = targetOf(event, '.card');
    if (card) onPick(Number(card.dataset.cardId));
  });
  listen(grid, 'keydown', (event) => moveGridFocus(event, COLUMNS));
  listen(grid, 'focusin', (event) => {
    const card = targetOf(event, '.card');
    if (!card) return;
    tabStop().tabIndex = -1;
    card.tabIndex = 0;
  });

  return Object.freeze<Board>({
    deal: (cards) => fill(grid, cards.map(createCard)),
    turn(id, symbol, isMatched = false) {
      const card = find(grid, `[data-card-id="${id}"]`);
      card.classList.toggle('is-flipped', symbol !== null);
      card.classList.toggle('is-matched', isMatched);
      card.ariaLabel = cardLabel({ id, symbol, isMatched }, COLUMNS);
      if (symbol !== null) find(card, '.card-face').textContent = symbol;
    },
    clearHiddenFaces() {
      for (const face of grid.querySelectorAll(':not(.is-flipped) > .card-face')) {
        face.textContent = '';
      }
    },
    focus: () => tabStop().focus(),
  });
}
