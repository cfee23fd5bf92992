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
  const random = createRandom(seed);
  const anagrams = new Set<string[]>();
  const words: Word[] = [];
  // Fisher–Yates that notes only the places it disturbs, so a long list makes no restart slower.
  const moved: Word[] = [];
  const wordAt = (place: number): Word => moved[place] ?? (config.words[place] as Word);
  for (let place = 0; place < config.wordCount; place++) {
    const pick = place + random.below(config.words.length - place);
    const entry = wordAt(pick);
    moved[pick] = wordAt(place);

    const tiles = (claimed?.words as Partial<Word>[] | undefined)?.[place]?.tiles;
    words.push({
      ...entry,
      tiles: isSplitOf(tiles, entry.word, locale) ? tiles : (entry.tiles ?? splitTiles(entry.word)),
    });
    const group = anagramsOf(config, entry.word) as string[];
    if (!entry.clue && group.length > 1) anagrams.add(group);
  }
  return { ...config, words, dictionary: [...anagrams].flat() };
}
