import { createRandom, draw, isRecord, type Unchecked } from '@parlour/core';
import { findAnagrams } from './anagrams';
import { readOptions, type Config } from './options';
import { splitTiles } from './tiles';
import { isSplitOf, MAX_WORDS, type Word } from './words';

/** A word with its split settled, since runtimes split some scripts differently. */
export interface DealtWord extends Word {
  readonly tiles: readonly string[];
}

/** The rules, with the words that were drawn, in order, and only the dictionary that they need. */
export interface Deal extends Config {
  readonly words: readonly DealtWord[];
}

function withTiles({ word, clue, alsoAccept, tiles }: Word): DealtWord {
  return { word, clue, alsoAccept, tiles: tiles ?? splitTiles(word) };
}

/** Draws the words, and gathers their anagrams. */
export function deal(config: Config, seed: string): Deal {
  const words = draw(config.words, config.wordCount, createRandom(seed)).map(withTiles);
  return { ...config, words, dictionary: findAnagrams(config, words) };
}

/** Checks a saved deal. Its dictionary may hold the anagrams of a full list and a full dictionary. */
export function readDeal(saved: Unchecked): Deal {
  const config = readOptions(saved, 2 * MAX_WORDS);
  return { ...config, words: config.words.map(withTiles), wordCount: config.words.length };
}

/** Takes a save's split of each word, so that its reveals replay as they were played. */
export function reconcile(own: Deal, saved: Unchecked): Deal {
  const savedWords: unknown[] = Array.isArray(saved.words) ? saved.words : [];
  const words = own.words.map((entry, index) => {
    const savedWord = savedWords[index];
    const tiles = isRecord(savedWord) && savedWord.tiles;
    return isSplitOf(tiles, entry.word, own.locale) ? { ...entry, tiles: [...tiles] } : entry;
  });
  return { ...own, words };
}
