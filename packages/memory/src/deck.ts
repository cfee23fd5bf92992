import { checkOption, isText, readList } from '@parlour/core';
import type { Card, DeckEntry } from './types';

/** The most entries in a deck. */
export const MAX_PAIRS = 10_000;

/** The longest face, in UTF-16 code units. */
export const MAX_FACE_LENGTH = 10_000;

/** Eighteen emoji of Belize's wildlife and coast. */
// prettier-ignore
export const belizeDeck: readonly string[] = /* @__PURE__ */ Object.freeze([
  '🦜', '🐆', '🐢', '🥥', '🛶', '🐒', '🐊', '🦈', '🐠',
  '🦋', '🌴', '🌺', '🦀', '🐙', '🍍', '🐬', '🦩', '🐚',
]);

const isFace = (face: unknown): face is string => isText(face, MAX_FACE_LENGTH) && face !== '';

/** Checks and copies a deck. */
export function readDeck(deck: unknown): readonly DeckEntry[] {
  if (deck === belizeDeck) return belizeDeck;
  return readList('deck', deck, 1, MAX_PAIRS).map((entry, index): DeckEntry => {
    if (isFace(entry)) return entry;
    const isPair =
      Array.isArray(entry) && entry.length === 2 && isFace(entry[0]) && isFace(entry[1]);
    checkOption(
      isPair,
      `deck[${index}]`,
      entry,
      `one or two strings of 1 to ${MAX_FACE_LENGTH} characters`,
    );
    return [entry[0], entry[1]];
  });
}

/** What is printed on a card. */
export type Face = Pick<Card, 'symbol' | 'side'>;

/** Names the group of a face. A like pair's face is in a group of its own. */
export type GroupOf = (face: Face) => string;

/** Joins unlike pairs that share a face on the same side, directly or through other pairs. */
export function groupUnlikePairs(deck: readonly DeckEntry[]): GroupOf {
  // Union–find with path halving. A face with no parent names its group.
  const parents = new Map<string, string>();
  const groupOf: GroupOf = ({ symbol, side }) => {
    let key = `${side}${symbol}`;
    for (let parent; (parent = parents.get(key));)
      parents.set(key, (key = parents.get(parent) ?? parent));
    return key;
  };
  for (const entry of deck) {
    if (typeof entry === 'string') continue;
    const first = groupOf({ symbol: entry[0], side: 0 });
    const second = groupOf({ symbol: entry[1], side: 1 });
    if (first !== second) parents.set(second, first);
  }
  return groupOf;
}
