import type { Random } from '@parlour/core';
import { fold } from './fold';
import { isOffensive } from './offensive';

/**
 * Shuffles each word's letters into an arrangement that is neither an answer nor offensive.
 * Failing that it takes another answer, and then anything but the word itself.
 */
export function scramble(
  tiles: readonly string[],
  locale: string,
  isAnswer: (text: string) => boolean,
  random: Random,
): readonly string[] {
  // For each word of a phrase, the places of its letters. All else stays where it is.
  let places: number[] = [];
  const words = [places];
  tiles.forEach((tile, place) => {
    if (fold(tile, locale)) places.push(place);
    else if (!tile.trim()) words.push((places = []));
  });

  const spelling = fold(tiles.join(''), locale);
  // A fault is 0 for none, 1 for an answer, 2 for an obscenity and 3 for the word itself.
  let best = tiles;
  let leastFault = 3;
  // So many tries that a short word's only good arrangement is all but sure to come up.
  for (let tries = Math.min(12 ** tiles.length, 10_000); tries && leastFault; tries--) {
    const shuffled = [...tiles];
    for (const word of words) {
      random
        .shuffle(word)
        .forEach((from, to) => (shuffled[word[to] as number] = tiles[from] as string));
    }
    const text = fold(shuffled.join(''), locale);
    const fault = text === spelling ? 3 : isOffensive(text) ? 2 : +isAnswer(text);
    if (fault < leastFault) {
      best = shuffled;
      leastFault = fault;
    }
  }
  return best;
}
