import { isText, optionError, readList } from '@parlour/core';
import type { DeckEntry } from './types';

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

const isFace = (face: unknown): face is string => isText(face, MAX_FACE_LENGTH);

/** Checks and copies a deck. */
export function readDeck(deck: unknown): readonly DeckEntry[] {
  if (deck === belizeDeck) return belizeDeck;
  return readList('deck', deck, 1, MAX_PAIRS).map((entry, index): DeckEntry => {
    if (isFace(entry)) return entry;
    if (Array.isArray(entry) && entry.length === 2 && isFace(entry[0]) && isFace(entry[1])) {
      return [entry[0], entry[1]];
    }
    const allowed = `a string or two strings, not blank and up to ${MAX_FACE_LENGTH} characters`;
    throw optionError(`deck[${index}]`, entry, allowed);
  });
}

/** Names the group of a face of an unlike pair. */
export type GroupOf = (face: string, side: 0 | 1) => string;

/** Joins unlike pairs that share a face on the same side, directly or through other pairs. */
export function groupUnlikePairs(deck: readonly DeckEntry[]): GroupOf {
  // Union–find. A face with no parent names its group.
  const parents = new Map<string, string>();
  const groupOf: GroupOf = (face, side) => {
    let key = side + face;
    for (let parent; (parent = parents.get(key));) {
      const above = parents.get(parent) ?? parent;
      parents.set(key, above);
      key = above;
    }
    return key;
  };
  for (const entry of deck) {
    if (typeof entry === 'string') continue;
    const [first, second] = [groupOf(entry[0], 0), groupOf(entry[1], 1)];
    if (first !== second) parents.set(second, first);
  }
  return groupOf;
}
