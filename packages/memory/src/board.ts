import { sideAt, symbolAt, type Deal } from './deal';
import type { Card } from './types';

/** How a card lies. */
export const DOWN = 0;
export const UP = 1;
export const MATCHED = 2;
type Lie = typeof DOWN | typeof UP | typeof MATCHED;

/** How the cards lie, and how they last looked to the player. */
export interface Board {
  readonly deal: Deal;
  readonly lies: Lie[];
  /** Built when first looked at, and then only mended, so that unchanged cards stay the same. */
  cards: Card[] | undefined;
  /** The cards that have turned since the last look. */
  readonly turned: number[];
}

/** A face-down card has nothing but its position, so all games share them. */
const faceDownCards: Card[] = [];

/** A board of `count` face-down cards. */
export function faceDown(count: number): Card[] {
  for (let id = faceDownCards.length; id < count; id++) {
    faceDownCards.push(
      Object.freeze({ id, symbol: null, side: null, isFlipped: false, isMatched: false }),
    );
  }
  return faceDownCards.slice(0, count);
}

/** Lays a deal out, face up for a preview. */
export function createBoard(deal: Deal): Board {
  const lie = deal.previewMs ? UP : DOWN;
  return { deal, lies: deal.layout.map(() => lie), cards: undefined, turned: [] };
}

/** Changes how a card lies. */
export function turn(board: Board, id: number, lie: Lie): void {
  board.lies[id] = lie;
  if (board.cards) board.turned.push(id);
}

function cardAt({ deal, lies }: Board, id: number): Card {
  const lie = lies[id];
  if (lie === DOWN && !deal.exposeSymbols) return faceDownCards[id] as Card;
  return Object.freeze({
    id,
    symbol: symbolAt(deal, id),
    side: sideAt(deal, id),
    isFlipped: lie !== DOWN,
    isMatched: lie === MATCHED,
  });
}

/** The cards as the player sees them, in an array of the caller's own. */
export function showCards(board: Board): Card[] {
  const cards = (board.cards ??= faceDown(board.lies.length).map((_, id) => cardAt(board, id)));
  for (let id; (id = board.turned.pop()) !== undefined;) {
    const { isFlipped, isMatched } = cards[id] as Card;
    // A card may have turned up and back again between two looks.
    if (+isFlipped + +isMatched !== board.lies[id]) cards[id] = cardAt(board, id);
  }
  return cards.slice();
}
