import { fold } from './fold';

/** Scripts in which each code unit is a whole grapheme: Latin, Greek, Cyrillic, Han and Hangul. */
const ONE_UNIT_EACH = /^[ -~À-˿Ͱ-҂一-鿿가-힣]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Splits a word into graphemes, leaving out those that cannot be seen. */
export function splitTiles(word: string): string[] {
  if (ONE_UNIT_EACH.test(word)) return word.split('');
  const tiles: string[] = [];
  for (const { segment } of (segmenter ??= new Intl.Segmenter('en')).segment(word)) {
    // Unicode lets a few vowel signs, such as Burmese ာ, stand as graphemes of their own.
    if (/^\p{M}/u.test(segment)) tiles.push((tiles.pop() ?? '') + segment);
    else if (!/^\p{DI}+$/u.test(segment)) tiles.push(segment);
  }
  return tiles;
}

/** For each word of a phrase, the places of the tiles that can move: all but punctuation. */
export function movablePlaces(tiles: readonly string[], locale: string): number[][] {
  let places: number[] = [];
  const words = [places];
  tiles.forEach((tile, place) => {
    if (fold(tile, locale)) places.push(place);
    else if (/\s/.test(tile)) words.push((places = []));
  });
  return words;
}

/** Whether the tiles have an arrangement that does not spell the word. */
export function canScramble(tiles: readonly string[], locale: string): boolean {
  let first = '';
  for (const tile of tiles) {
    const letter = fold(tile, locale);
    if (!letter && /\s/.test(tile)) first = '';
    first ||= letter;
    // Not `letter !== first`: ß and s differ, yet spell the same either way round.
    if (first + letter !== letter + first) return true;
  }
  return false;
}
