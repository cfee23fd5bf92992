import { createRandom } from '@parlour/core';
import type { Face } from './deck';
import type { Config } from './options';
import type { Card, DeckEntry } from './types';

/** The rules, with the deck cut down to the pairs that the seed draws. */
export function deal(config: Config, seed: string): Config {
  const { deck, pairCount } = config;
  if (pairCount === deck.length) return config;
  return {
    ...config,
    deck: createRandom(`deck:${seed}`).shuffle(deck, pairCount),
  };
}

// Snapshots share their cards, so each card is frozen.
function createCard(
  id: number,
  symbol: string | null,
  side: Card['side'],
  isFlipped: boolean,
  isMatched: boolean,
): Card {
  return Object.freeze({ id, symbol, side, isFlipped, isMatched });
}

/** A face-down card has nothing but its position, so all games share them. */
const faceDownCards: Card[] = [];

/** A board of face-down cards. */
export function faceDown(pairCount: number): Card[] {
  for (let id = faceDownCards.length; id < 2 * pairCount; id++) {
    faceDownCards.push(createCard(id, null, null, false, false));
  }
  return faceDownCards.slice(0, 2 * pairCount);
}

/** The cards, as they were dealt and as the player sees them. */
export interface Board {
  readonly deal: Config;
  /** For each position, twice the index of its pair in the deck, plus its side. */
  layout: readonly number[];
  readonly cards: Card[];
}

/** What is printed on a card, whichever way up it lies. */
export function faceOf({ deal, layout }: Board, id: number): Face {
  const face = layout[id] as number;
  const pair = deal.deck[face >> 1] as DeckEntry;
  const side = (face & 1) as 0 | 1;
  return typeof pair === 'string' ? { symbol: pair, side: null } : { symbol: pair[side], side };
}

/** Lays a card face up or down, and returns it. */
export function turn(board: Board, id: number, isFlipped: boolean, isMatched = false): Card {
  const { deal, cards } = board;
  if (!isFlipped && !deal.exposeSymbols) return (cards[id] = faceDownCards[id] as Card);
  const { symbol, side } = faceOf(board, id);
  return (cards[id] = createCard(id, symbol, side, isFlipped, isMatched));
}
