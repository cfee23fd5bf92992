import { isRecord, optionError, readList, readRecord, rejectUnknown } from '@parlour/core';
import { fold, SEPARATORS } from './fold';
import { canScramble, splitTiles } from './tiles';
import type { WordEntry } from './types';

/** The most entries in a word list, and the most in a dictionary. */
export const MAX_WORDS = 500_000;

/** The longest word or phrase, in UTF-16 code units. */
export const MAX_WORD_LENGTH = 100;

/** The longest clue, in UTF-16 code units. */
export const MAX_CLUE_LENGTH = 1000;

const MAX_ALSO_ACCEPT = 1000;
const FIELDS = ['word', 'clue', 'alsoAccept', 'tiles'];
const NONE: readonly string[] = [];

/** An entry, checked and complete. */
export interface Word {
  readonly word: string;
  readonly clue: string | null;
  readonly alsoAccept: readonly string[];
  readonly tiles: readonly string[] | null;
}

/** Whether `value` is a string no longer than a word may be. */
export function isWord(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_WORD_LENGTH;
}

function isWordList(value: unknown, max: number): value is string[] {
  return Array.isArray(value) && value.length <= max && [...value].every(isWord);
}

/** Whether `tiles` is a way to split `word`. */
export function isSplitOf(tiles: unknown, word: string, locale: string): tiles is string[] {
  if (!isWordList(tiles, MAX_WORD_LENGTH) || tiles.includes('')) return false;
  const spelt = tiles.join('');
  return spelt === word || (isWord(spelt) && fold(spelt, locale) === fold(word, locale));
}

/** Gives the entry, or why it cannot be used, or `null` for a blank one. */
function readWord(entry: unknown, locale: string): Word | string | null {
  const fields = isRecord(entry) ? entry : { word: entry };
  const { clue = null, alsoAccept = NONE, tiles = null } = fields;
  if (typeof fields.word !== 'string') return 'is neither a string nor an object with a word';
  for (const field in fields) {
    if (!FIELDS.includes(field)) return `has a field "${field}", not one of ${FIELDS.join(', ')}`;
  }
  const word = fields.word.trim();
  if (word.length > MAX_WORD_LENGTH) return `is longer than ${MAX_WORD_LENGTH} characters`;
  if (/^[\s\p{DI}]*$/u.test(word)) return null;
  if (clue !== null && (typeof clue !== 'string' || clue.length > MAX_CLUE_LENGTH)) {
    return `has a clue that is not text of up to ${MAX_CLUE_LENGTH} characters`;
  }
  if (!isWordList(alsoAccept, MAX_ALSO_ACCEPT)) {
    return `has an alsoAccept that is not a list of up to ${MAX_ALSO_ACCEPT} words`;
  }
  if (tiles !== null && !isSplitOf(tiles, word, locale)) return 'has tiles that do not spell it';
  if (!canScramble(tiles ?? splitTiles(word), locale)) {
    return 'needs two different letters in one word to be scrambled';
  }
  return {
    word,
    clue: clue?.trim() || null,
    alsoAccept: alsoAccept.length ? [...alsoAccept] : NONE,
    tiles: tiles && [...tiles],
  };
}

/** Tells repeats apart. It minds where punctuation is, so `it's` is no repeat of `its`. */
function identityOf({ word, clue }: Word, locale: string): string {
  let spelling = fold(word, locale);
  if (spelling !== word) {
    spelling = word
      .split(SEPARATORS)
      .map((part) => fold(part, locale))
      .join(' ')
      .trim();
  }
  return clue === null ? spelling : `${spelling}\n${clue.normalize()}`;
}

/** Goes through a list, passing over blanks and repeats. */
function sortOut(
  entries: unknown[],
  locale: string,
  accept: (word: Word, index: number) => void,
  reject: (reason: string, index: number) => void,
): void {
  const seen = new Set<string>();
  entries.forEach((entry, index) => {
    const word = readWord(entry, locale);
    if (typeof word === 'string') reject(word, index);
    else if (word && seen.size < seen.add(identityOf(word, locale)).size) accept(word, index);
  });
}

/** Checks and copies a word list, or throws over its first unusable entry. */
export function readWords(given: unknown, locale: string): Word[] {
  const entries = readList('words', given, 1, MAX_WORDS);
  const words: Word[] = [];
  sortOut(
    entries,
    locale,
    (word) => words.push(word),
    (reason, index) => {
      const entry = entries[index];
      const error = optionError(`words[${index}]`, isRecord(entry) ? entry.word : entry, 'usable');
      error.message += `, which ${reason}`;
      throw error;
    },
  );
  if (!words.length) throw optionError('words', given, 'a list with a word that is not blank');
  return words;
}

/** Checks a language tag. */
export function readLocale(locale: unknown = 'en'): string {
  if (isWord(locale) && /^[a-z]{2,3}(-[a-z\d]+)*$/i.test(locale)) return locale;
  throw optionError('locale', locale, 'a language tag, such as "en" or "tr-TR"');
}

/** What `checkWords` makes of a list. Entries are given back as they came. */
export interface CheckedWords<Entry> {
  /** What `createScrambleGame` takes, without blanks and repeats. */
  readonly usable: Entry[];
  /** Each `reason` carries on a sentence that starts with the entry: "is longer than…". */
  readonly rejected: { readonly entry: Entry; readonly reason: string }[];
}

/** Sorts a list that a person brought into the entries that can be played and those that cannot. */
export function checkWords<Entry extends string | WordEntry>(
  entries: readonly Entry[],
  options: { readonly locale?: string | undefined } = {},
): CheckedWords<Entry> {
  const given = readRecord('options', options);
  const { locale } = rejectUnknown(given, { locale: readLocale(given.locale) }, []);
  const checked: CheckedWords<Entry> = { usable: [], rejected: [] };
  sortOut(
    readList('entries', entries, 0, MAX_WORDS),
    locale,
    (_, index) => checked.usable.push(entries[index] as Entry),
    (reason, index) => checked.rejected.push({ entry: entries[index] as Entry, reason }),
  );
  return checked;
}
