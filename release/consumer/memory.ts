import { createMemoryGame, type Card, type MemoryGame } from '@parlour/memory';
import { check } from './check.js';

/** A player who sees only the cards that are shown, and forgets none. It names its next flip. */
export function createPlayer(): (cards: readonly Card[]) => number {
  const seen = new Map<number, string>();
  return (cards) => {
    for (const { id, symbol } of cards) if (symbol !== null) seen.set(id, symbol);
    const open = cards.filter((card) => card.isFlipped && !card.isMatched);
    const held = open.length === 1 ? open[0] : undefined;
    const left = cards.filter((card) => !card.isMatched && card !== held);
    const choice =
      left.find(({ id }) => held && seen.get(id) === held.symbol) ??
      left.find(({ id }) => !seen.has(id)) ??
      left[0];
    check(choice, 'a card to flip');
    return choice.id;
  };
}

/** The classic board, with no lock to wait for. */
export const createGame = (): MemoryGame => createMemoryGame({ flipBackMs: 'nextFlip' });

/** Plays a started game to its win. */
export function finishMemory(game: MemoryGame): void {
  const nextFlip = createPlayer();
  for (let flips = 0; flips < 1000 && game.getSnapshot().status === 'playing'; flips++) {
    game.flipCard(nextFlip(game.getSnapshot().cards));
  }
  check(game.getSnapshot().status === 'won', 'a won game of memory');
}

/** Plays a whole game, and describes its end. */
export function playMemory(): string {
  const game = createGame();
  let matched = 0;
  game.on('game:matchFound', ({ matchedCount }) => (matched = matchedCount));
  game.start();
  finishMemory(game);
  return `memory: ${matched} cards matched`;
}
