import { fold } from './fold';
import type { Config } from './options';

/** Made when a list is first looked in, and kept for as long as its game or deal. */
const indexes = /* @__PURE__ */ new WeakMap<Config, Map<string, string[]>>();

/**
 * For a word of the list or the dictionary, all of their words that use its letters, itself too.
 * Anagrams of each other get the very same array.
 */
export function anagramsOf(config: Config, word: string): string[] | undefined {
  let index = indexes.get(config);
  if (!index) {
    indexes.set(config, (index = new Map()));
    const groups = new Map<string | undefined, string[]>();
    for (const text of [...config.words.map(({ word }) => word), ...config.dictionary]) {
      const folded = fold(text, config.locale, config.ignoreAccents);
      const letters = folded
        .match(/.\p{M}*/gu)
        ?.sort()
        .join('');
      const group = groups.get(letters) ?? [];
      if (!index.has(folded)) group.push(text);
      groups.set(letters, group);
      index.set(folded, group);
    }
  }
  return index.get(fold(word, config.locale, config.ignoreAccents));
}
