import { isRecord, isText } from '@parlour/core';
import { fold, lowerCase } from './fold';
import { canScramble, splitTiles } from './tiles';

/** The most entries in a word list, and the most in a dictionary. */
export const MAX_WORDS = 500_000;

/** The longest word or phrase, in UTF-16 code units. */
export const MAX_WORD_LENGTH = 100;

/** The longest clue, in UTF-16 code units. */
export const MAX_CLUE_LENGTH = 1000;

/** An entry, checked and complete. */
export interface Word {
  readonly word: string;
  readonly clue: string | null;
  readonly alsoAccept: readonly string[];
  readonly tiles: readonly string[] | null;
}

/** Whether `value` is a string no longer than a word may be. */
export function isWord(value: unknown): value is string {
  return isText(value, MAX_WORD_LENGTH);
}

function isWordList(value: unknown): value is string[] {
  return Array.isArray(value) && value.length <= MAX_WORD_LENGTH && [...value].every(isWord);
}

/** Whether `tiles` is a way to split `word`. */
export function isSplitOf(tiles: unknown, word: string, locale: string): tiles is string[] {
  return (
    isWordList(tiles) && !tiles.includes('') && fold(tiles.join(''), locale) === fold(word, locale)
  );
}

/**
 * Reads one entry of a list. It gives the word; or what the entry must be, if it is unusable; or
 * nothing, if it is blank or repeats one that `seen` has noted.
 */
export function readWord(
  entry: unknown,
  locale: string,
  seen: Set<string>,
): Word | string | undefined {
  const {
    word,
    clue = null,
    alsoAccept = [],
    tiles = null,
    ...others
  } = isRecord(entry) ? entry : { word: entry };
  if (!isWord(word)) return `text of up to ${MAX_WORD_LENGTH} characters`;
  if (!/[^\s\p{DI}]/u.test(word)) return;
  for (const field in others) return `given a clue, alsoAccept or tiles, not ${field}`;
  if (clue !== null && !isText(clue, MAX_CLUE_LENGTH))
    return `given a clue of up to ${MAX_CLUE_LENGTH} characters`;
  if (!isWordList(alsoAccept)) return `given an alsoAccept of up to ${MAX_WORD_LENGTH} words`;
  if (tiles !== null && !isSplitOf(tiles, word, locale)) return 'spelt by its tiles';
  if (!canScramble(tiles ?? splitTiles(word), locale)) return 'two or more different letters';

  const read = {
    word: word.trim(),
    clue: clue?.trim() || null,
    alsoAccept: [...alsoAccept],
    tiles: tiles && [...tiles],
  };
  // Not folded, so that `it's` is no repeat of `its`.
  const identity = `${lowerCase(read.word, locale)}\n${read.clue ?? ''}`;
  return seen.size < seen.add(identity).size ? read : undefined;
}
