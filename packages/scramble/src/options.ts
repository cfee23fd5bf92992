import {
  checkOption,
  isRecord,
  readChoice,
  readLimit,
  readList,
  readWhole,
  rejectUnknown,
  type Unchecked,
} from '@parlour/core';
import { isWord, MAX_WORD_LENGTH, MAX_WORDS, readWord, type Word } from './words';

/** The options, checked and complete. */
export interface Config {
  readonly words: readonly Word[];
  readonly wordCount: number;
  readonly maxStrikes: number | null;
  readonly maxPasses: number | null;
  readonly maxReveals: number | null;
  readonly timeLimitMs: number | null;
  readonly dictionary: readonly string[];
  readonly locale: string;
  readonly ignoreAccents: boolean;
}

/** Checks a language tag. */
export function readLocale(locale: unknown = 'en'): string {
  checkOption(
    isWord(locale) && /^[a-z]{2,3}(-\w+)*$/i.test(locale),
    'locale',
    locale,
    'a language tag',
  );
  return locale;
}

/** Checks the options, and fills in the classic rules. */
export function readOptions(options: Unchecked, maxDictionary = MAX_WORDS): Config {
  const { maxStrikes = 3, maxPasses = 3, maxReveals = 0 } = options;
  const locale = readLocale(options.locale);
  const seen = new Set<string>();
  const words: Word[] = [];
  for (const entry of readList('words', options.words, 1, MAX_WORDS)) {
    const word = readWord(entry, locale, seen);
    checkOption(
      typeof word !== 'string',
      'Each of words',
      isRecord(entry) ? entry.word : entry,
      word as string,
    );
    if (word) words.push(word);
  }
  checkOption(words.length, 'words', options.words, 'more than blanks');

  return rejectUnknown<Config>(options, {
    words,
    wordCount: readWhole('wordCount', options.wordCount ?? words.length, 1, words.length),
    maxStrikes: readLimit('maxStrikes', maxStrikes, 1),
    maxPasses: readLimit('maxPasses', maxPasses, 0),
    maxReveals: readLimit('maxReveals', maxReveals, 0),
    timeLimitMs: readLimit('timeLimitMs', options.timeLimitMs, 1),
    dictionary: readList('dictionary', options.dictionary ?? [], 0, maxDictionary).map((word) => {
      checkOption(
        isWord(word),
        'Each of dictionary',
        word,
        `text of up to ${MAX_WORD_LENGTH} characters`,
      );
      return word;
    }),
    locale,
    ignoreAccents: readChoice('ignoreAccents', options.ignoreAccents, false, true),
  });
}
