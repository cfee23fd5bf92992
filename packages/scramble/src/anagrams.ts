import { fold } from './fold';
import type { Config } from './options';

/**
 * Words lie by their weight until one of that weight is asked about. Only then are their letters
 * sorted, and each is filed with its anagrams, under those letters and under its own spelling.
 */
type Index = Map<number | string, string[]>;

/** Made when a list is first looked in, and kept for as long as its game or deal. */
const indexes = /* @__PURE__ */ new WeakMap<Config, Index>();

/** The same for all anagrams and for few other words, and far quicker than sorting the letters. */
function weigh(folded: string): number {
  let weight = 0;
  for (let at = 0; at < folded.length; at++) {
    const code = folded.charCodeAt(at);
    weight = (weight + code * code * code) | 0;
  }
  return weight;
}

function shelf(index: Index, key: number | string): string[] {
  return index.get(key) ?? (index.set(key, []).get(key) as string[]);
}

/**
 * For a word of the list or the dictionary, all of their words that use its letters, itself too.
 * Anagrams of each other get the very same array.
 */
export function anagramsOf(config: Config, word: string): string[] | undefined {
  const judged = (text: string): string => fold(text, config.locale, config.ignoreAccents);
  let index = indexes.get(config);
  if (!index) {
    indexes.set(config, (index = new Map()));
    for (const text of config.words.map(({ word }) => word).concat(config.dictionary)) {
      shelf(index, weigh(judged(text))).push(text);
    }
  }
  for (const text of shelf(index, weigh(judged(word))).splice(0)) {
    const folded = judged(text);
    // The space keeps these keys apart from spellings, which have none.
    const group = shelf(index, ` ${folded.match(/.\p{M}*/gu)?.sort()}`);
    if (!index.has(folded)) group.push(text);
    index.set(folded, group);
  }
  return index.get(judged(word));
}
