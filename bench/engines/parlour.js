import { createMemoryGame } from '@parlour/memory';

export function startGame(seed, clock, subscriber) {
  const game = createMemoryGame({ clock });
  game.start({ seed });
  game.subscribe(subscriber);
  return game.flipCard;
}
