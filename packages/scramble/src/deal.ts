import { createRandom, type Unchecked } from '@parlour/core';
import { anagramsOf } from './anagrams';
import type { Config } from './options';
import { splitTiles } from './tiles';
import { isSplitOf, type Word } from './words';

/**
 * The rules, with the words that the seed draws and only the dictionary that they need.
 * Runtimes split some scripts differently, so a sound split in a `claimed` deal is taken as it is.
 */
export function deal(config: Config, seed: string, claimed?: Unchecked): Config {
  const { locale } = config;
  const anagrams = new Set<string[]>();
  const words = createRandom(seed)
    .shuffle(config.words, config.wordCount)
    .map((entry, index): Word => {
      const { word, clue, tiles } = entry;
      const group = anagramsOf(config, word) as string[];
      if (!clue && group.length > 1) anagrams.add(group);
      const split = (claimed?.words as Partial<Word>[] | undefined)?.[index]?.tiles;
      return {
        ...entry,
        tiles: isSplitOf(split, word, locale) ? split : (tiles ?? splitTiles(word)),
      };
    });
  return { ...config, words, dictionary: [...anagrams].flat() };
}
