// Screen readers name emoji unevenly ("leopard", "tropical fish"), and some skip them.
const BELIZE_NAMES = /* @__PURE__ */ new Map([
  ['🦜', 'parrot'],
  ['🐆', 'jaguar'],
  ['🐢', 'turtle'],
  ['🥥', 'coconut'],
  ['🛶', 'canoe'],
  ['🐒', 'monkey'],
  ['🐊', 'crocodile'],
  ['🦈', 'shark'],
  ['🐠', 'reef fish'],
  ['🦋', 'butterfly'],
  ['🌴', 'palm tree'],
  ['🌺', 'hibiscus'],
  ['🦀', 'crab'],
  ['🐙', 'octopus'],
  ['🍍', 'pineapple'],
  ['🐬', 'dolphin'],
  ['🦩', 'flamingo'],
  ['🐚', 'conch'],
]);

/** What to say for a card's face: a Belize emoji's name, or else the face itself. */
export function spokenName(symbol: string): string {
  return BELIZE_NAMES.get(symbol) ?? symbol;
}

/** A card's accessible name, such as "Row 2, column 3: parrot, matched". */
export function cardLabel(
  card: { readonly id: number; readonly symbol: string | null; readonly isMatched: boolean },
  columns: number,
): string {
  const place = `Row ${Math.floor(card.id / columns) + 1}, column ${(card.id % columns) + 1}`;
  const face = card.symbol === null ? 'face down' : spokenName(card.symbol);
  return `${place}: ${face}${card.isMatched ? ', matched' : ''}`;
}

// Speech reads a capital as its letter, and a lone "a" as a word. Other letters stay as they
// are, since ß would become SS and a Turkish ı would lose its identity.
const spokenTile = (tile: string): string =>
  tile.trim() ? tile.replace(/^[a-z]$/, (letter) => letter.toUpperCase()) : 'space';

/** The tiles' accessible name, which spells them out: "Letters: F, E, E, R". */
export function tilesLabel(tiles: readonly string[]): string {
  return `Letters: ${tiles.map(spokenTile).join(', ')}`;
}

/** What Memory's live region says. */
export const memoryText = {
  started: 'New game. All cards are face down.',
  flipped: (symbol: string): string => `${spokenName(symbol)}.`,
  matched: (symbol: string, pairs: number, totalPairs: number): string =>
    `${spokenName(symbol)}. Match! ${pairs} of ${totalPairs} pairs.`,
  missed: (symbol: string): string => `${spokenName(symbol)}. No match.`,
};

/** What Scramble shows and says. */
export const scrambleText = {
  prompt: 'Which word do these letters make?',
  correct: (word: string): string => `Right! It was “${word}”.`,
  incorrect: (strikes: number): string => `Wrong. That is strike ${strikes}.`,
  passed: (word: string): string => `Passed. It was “${word}”.`,
  presented: (wordNumber: number, tiles: readonly string[]): string =>
    `Word ${wordNumber}. ${tilesLabel(tiles)}.`,
  title: (status: string): string => (status === 'won' ? 'You made it!' : 'Game over'),
  summary: (points: number, totalWords: number, unsolved: string | null): string =>
    `You solved ${points} of ${totalWords}.${unsolved ? ` The last word was “${unsolved}”.` : ''}`,
};

/** What Simon shows and says. */
export const simonText = {
  idle: 'Press Start or any key',
  watch: 'Watch and listen',
  turn: 'Your turn',
  completed: 'Well done!',
  over: 'Game over',
  level: (level: number): string => (level > 0 ? `Level ${level}` : 'Ready?'),
  summary: (level: number, expected: string | null): string =>
    `You reached level ${level}.${expected ? ` The next pad was ${expected}.` : ''}`,
};
