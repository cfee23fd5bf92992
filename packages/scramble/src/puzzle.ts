import { createRandom } from '@parlour/core';
import type { Deal, DealtWord } from './deal';
import { fold, lettersOf, lowerCase } from './fold';
import { scramble } from './shuffle';

/** One word in play. */
export interface Puzzle {
  readonly word: string;
  readonly clue: string | null;
  /** The answer's tiles, as they are shown. */
  answer(): readonly string[];
  /** Shuffled when first looked at, which a replay never does. */
  scrambled(): readonly string[];
  isAnswer(text: string): boolean;
}

/** Returns a function that gives the puzzle for each word of a deal, by its index. */
export function createPuzzles(deal: Deal, seed: string): (index: number) => Puzzle {
  const { locale } = deal;
  const judged = (text: string): string => fold(text, locale, deal.ignoreAccents);
  const dictionary = new Set(deal.dictionary.map(judged));

  return (index) => {
    const { word, clue, alsoAccept, tiles } = deal.words[index] as DealtWord;
    const folded = judged(word);
    let others: Set<string> | undefined;
    let scrambled: readonly string[] | undefined;

    const answer = (): string[] => tiles.map((tile) => lowerCase(tile, locale).normalize());

    function isAnswer(text: string): boolean {
      const guess = judged(text);
      if (guess === folded || (others ??= new Set(alsoAccept.map(judged))).has(guess)) return true;
      return clue === null && dictionary.has(guess) && lettersOf(guess) === lettersOf(folded);
    }

    return {
      word,
      clue,
      answer,
      isAnswer,
      // Each word has a stream of its own, so that its scramble does not hang on earlier ones.
      scrambled: () =>
        (scrambled ??= Object.freeze(
          scramble(answer(), locale, isAnswer, createRandom(`${index}:${seed}`)),
        )),
    };
  };
}
