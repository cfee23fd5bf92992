import {
  optionError,
  readChoice,
  readLimit,
  readList,
  readWhole,
  rejectUnknown,
  type Unchecked,
} from '@parlour/core';
import { isWord, MAX_WORD_LENGTH, MAX_WORDS, readLocale, readWords, type Word } from './words';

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

/** Checks the options, and fills in the classic rules. */
export function readOptions(options: Unchecked, maxDictionary = MAX_WORDS): Config {
  const { maxStrikes = 3, maxPasses = 3, maxReveals = 0 } = options;
  const locale = readLocale(options.locale);
  const words = readWords(options.words, locale);
  const size = words.length;
  return rejectUnknown<Config>(options, {
    words,
    wordCount: readWhole('wordCount', options.wordCount ?? size, 1, size, ', the distinct words'),
    maxStrikes: readLimit('maxStrikes', maxStrikes, 1),
    maxPasses: readLimit('maxPasses', maxPasses, 0),
    maxReveals: readLimit('maxReveals', maxReveals, 0),
    timeLimitMs: readLimit('timeLimitMs', options.timeLimitMs, 1),
    dictionary: readList('dictionary', options.dictionary ?? [], 0, maxDictionary).map(readAnswer),
    locale,
    ignoreAccents: readChoice('ignoreAccents', options.ignoreAccents, [false, true]),
  });
}

function readAnswer(word: unknown, index: number): string {
  if (isWord(word)) return word;
  throw optionError(
    `dictionary[${index}]`,
    word,
    `a string of up to ${MAX_WORD_LENGTH} characters`,
  );
}
