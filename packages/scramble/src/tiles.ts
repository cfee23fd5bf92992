import { fold } from './fold';

let segmenter: Intl.Segmenter | undefined;

/** Splits a word into graphemes, leaving out those that cannot be seen. */
export function splitTiles(word: string): string[] {
  // In Latin, Greek and Cyrillic without combining marks, each character is a grapheme.
  if (/^[ -~À-˿Ͱ-҂]*$/.test(word)) return [...word];
  const tiles: string[] = [];
  for (const { segment } of (segmenter ??= new Intl.Segmenter('en')).segment(word)) {
    // Unicode lets a few vowel signs, such as Burmese ာ, stand as graphemes of their own.
    if (/^\p{M}/u.test(segment)) tiles.push((tiles.pop() ?? '') + segment);
    else if (/\P{DI}/u.test(segment)) tiles.push(segment);
  }
  return tiles;
}

/** Whether the tiles have an arrangement that does not spell the word. */
export function canScramble(tiles: readonly string[], locale: string): boolean {
  let first = '';
  return tiles.some((tile) => {
    const letter = fold(tile, locale);
    first = tile.trim() && (first || letter);
    // Not `letter !== first`: ß and s differ, yet spell the same either way round.
    return first + letter !== letter + first;
  });
}
