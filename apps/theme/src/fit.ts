/** The custom properties from which the stylesheet sizes a card's type or a row of tiles. */
export type FitStyle = Readonly<Record<'--length' | '--longest-word', number>>;

/** Splits tiles into the words of a phrase, each for one `.tile-word`. */
export function splitWords(tiles: readonly string[]): string[][] {
  const words: string[][] = [[]];
  for (const tile of tiles) {
    if (tile.trim()) words.at(-1)?.push(tile);
    else words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

function fit(pieces: readonly string[], widthOf: (piece: string) => number): FitStyle {
  const total = (run: readonly string[]): number =>
    run.reduce((sum, piece) => sum + widthOf(piece), 0);
  return {
    '--length': Math.max(1, total(pieces)),
    '--longest-word': Math.max(1, ...splitWords(pieces).map(total)),
  };
}

/** The style for a `.tiles` element that holds these tiles. */
export function fitTiles(tiles: readonly string[]): FitStyle {
  return fit(tiles, () => 1);
}

// Capitals, m, w and the letters of many other scripts run up to half as wide again as the rest.
const NARROW = /^(?![mw])[\p{Ll}\p{N}\p{P}\s]/u;

/** The style for a `.card-face` that holds this text. */
export function fitFace(text: string): FitStyle {
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return fit(graphemes, (grapheme) => (NARROW.test(grapheme) ? 1 : 1.5));
}
