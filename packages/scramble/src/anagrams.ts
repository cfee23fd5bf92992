import { fold, lettersOf } from './fold';
import type { Config } from './options';
import type { Word } from './words';

/** Every word of the list and the dictionary, chained by `checksum`. */
interface Index {
  readonly words: readonly string[];
  /** For each bucket, the number of its first word; for each word, that of the next. From 1. */
  readonly firsts: Int32Array;
  readonly nexts: Int32Array;
}

/** Built at a game's first deal, so that a restart costs only as much as the words that it draws. */
const indexes = /* @__PURE__ */ new WeakMap<Config, Index>();

/** The same for all anagrams, seldom for other words, and far cheaper than sorting the letters. */
function checksum(folded: string): number {
  let sum = 0;
  for (let at = 0; at < folded.length; at++) {
    const bits = Math.imul(folded.charCodeAt(at), 0x9e3779b1);
    sum = (sum + Math.imul(bits ^ (bits >>> 15), 0x85ebca6b)) | 0;
  }
  return sum >>> 1;
}

function indexOf(config: Config): Index {
  const words = config.words.map(({ word }) => word).concat(config.dictionary);
  const firsts = new Int32Array(2 * words.length + 1);
  const nexts = new Int32Array(words.length + 1);
  for (let number = words.length; number > 0; number--) {
    const folded = fold(words[number - 1] as string, config.locale, config.ignoreAccents);
    const bucket = checksum(folded) % firsts.length;
    nexts[number] = firsts[bucket] as number;
    firsts[bucket] = number;
  }
  const index = { words, firsts, nexts };
  indexes.set(config, index);
  return index;
}

/** The words of the list and the dictionary that can answer a drawn word other than themselves. */
export function findAnagrams(config: Config, drawn: readonly Word[]): string[] {
  const { words, firsts, nexts } = indexes.get(config) ?? indexOf(config);
  const judged = (word: string): string => fold(word, config.locale, config.ignoreAccents);
  const found: string[] = [];
  const searched = new Set<string>();

  for (const { word, clue } of drawn) {
    if (clue !== null) continue;
    const folded = judged(word);
    const sum = checksum(folded);
    let letters: string | undefined;
    const group = new Map<string, string>();
    for (let number = firsts[sum % firsts.length]; number; number = nexts[number]) {
      const other = words[number - 1] as string;
      const answer = judged(other);
      if (answer === folded || checksum(answer) !== sum) continue;
      if (searched.has((letters ??= lettersOf(folded)))) break;
      if (lettersOf(answer) === letters) group.set(answer, other);
    }
    if (!group.size) continue;
    // The word itself may answer another drawn word with these letters.
    searched.add(letters as string);
    found.push(word);
    for (const other of group.values()) found.push(other);
  }
  return found;
}
