import { readWhole } from '@parlour/core';
import { MAX_PAIRS } from './deck';

/** The exact mean number of moves for a player with perfect recall: a par score. */
export function expectedMoves(pairCount: number): number {
  readWhole('pairCount', pairCount, 1, MAX_PAIRS);
  // mean[known] is the moves still to make with `pairs` left, of which `known` have had one card
  // seen. `fewer` is the same row for one pair less.
  let fewer = new Float64Array(pairCount + 2);
  let mean = new Float64Array(pairCount + 2);
  const at = (row: Float64Array, known: number): number => row[known] as number;

  for (let pairs = 1; pairs <= pairCount; pairs++) {
    mean[pairs] = pairs;
    for (let known = pairs - 1; known >= 0; known--) {
      const unseen = 2 * pairs - known;
      // The first card is the mate of a known one, and is matched at once.
      const afterMate = known && known * at(fewer, known - 1);
      // Or it is new, and the second is its mate, a known card's mate (a move more), or new too.
      const afterNew =
        at(fewer, known) +
        known * (1 + at(fewer, known)) +
        (unseen - known - 2) * at(mean, known + 2);
      mean[known] = 1 + (afterMate + ((unseen - known) * afterNew) / (unseen - 1)) / unseen;
    }
    [fewer, mean] = [mean, fewer];
  }
  return at(fewer, 0);
}
