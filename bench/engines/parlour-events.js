import { createMemoryGame } from '@parlour/memory';

/** More work than the peers do: every event is also built and delivered. */
export function startGame(seed, clock, subscriber) {
  const game = createMemoryGame({ clock });
  const heard = [];
  game.onAny((name) => heard.push(name));
  game.start({ seed });
  game.subscribe(subscriber);
  return game.flipCard;
}
