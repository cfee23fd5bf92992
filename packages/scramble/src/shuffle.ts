import type { Random } from '@parlour/core';
import { fold } from './fold';
import { isOffensive } from './offensive';
import { movablePlaces } from './tiles';

/** Bounds the search where nearly every arrangement is an answer or offensive. */
const MAX_TRIES = 10_000;

/** After this many repeats for each arrangement seen, an unseen one is a billion to one against. */
const PATIENCE = 21;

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
  const words = movablePlaces(tiles, locale);
  const spelling = fold(tiles.join(''), locale);
  const seen = new Set<string>();
  let best = tiles;
  let bestFault = Infinity;

  for (
    let tries = 0, repeats = 0;
    tries < MAX_TRIES && repeats <= PATIENCE * (seen.size + 1);
    tries++
  ) {
    const shuffled = [...tiles];
    for (const places of words) {
      random.shuffle([...places]).forEach((from, index) => {
        shuffled[places[index] as number] = tiles[from] as string;
      });
    }
    const text = shuffled.join('');
    repeats = seen.has(text) ? repeats + 1 : 0;
    if (repeats) continue;
    seen.add(text);
    if (fold(text, locale) === spelling) continue;

    const isRude = isOffensive(text) || isOffensive(fold(text, locale, true));
    const fault = (isRude ? 2 : 0) + (isAnswer(text) ? 1 : 0);
    if (!fault) return shuffled;
    if (fault < bestFault) [best, bestFault] = [shuffled, fault];
  }
  return best;
}
