import { createRandom } from '@parlour/core';
import { anagramsOf } from './anagrams';
import { fold, lowerCase } from './fold';
import type { Config } from './options';
import { scramble } from './shuffle';
import { splitTiles } from './tiles';
import type { Word } from './words';

/** One word in play. */
export interface Puzzle {
  readonly word: string;
  readonly clue: string | null;
  /** The word's tiles in order, as they are shown. */
  readonly answer: readonly string[];
  /** The scramble. It is shuffled when first looked at, which a replay never does. */
  readonly tiles: () => string[];
  readonly isAnswer: (text: string) => boolean;
}

/** Sets the word at `index` of a deal. */
export function createPuzzle(deal: Config, seed: string, index: number): Puzzle {
  const { word, clue, alsoAccept, tiles } = deal.words[index] as Word;
  const judged = (text: string): string => fold(text, deal.locale, deal.ignoreAccents);
  const isAnswer = (text: string): boolean =>
    [word, ...alsoAccept].map(judged).includes(judged(text)) ||
    (!clue && anagramsOf(deal, text) === anagramsOf(deal, word));
  const answer = (tiles ?? splitTiles(word)).map((tile) => lowerCase(tile, deal.locale));
  let scrambled: readonly string[] | undefined;
  return {
    word,
    clue,
    answer,
    isAnswer,
    // Each word has a stream of its own, so that its scramble does not hang on earlier ones.
    tiles: () => [
      ...(scrambled ??= scramble(answer, deal.locale, isAnswer, createRandom(`${index}:${seed}`))),
    ],
  };
}
