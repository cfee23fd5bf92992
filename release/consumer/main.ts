import { createMemoryGame } from '@parlour/memory';
import { useGame, useListener } from '@parlour/react';
import { createSimonGame } from '@parlour/simon';
import { autosave, pauseWhenHidden, playTones } from '@parlour/web';
import { check } from './check.js';
import { playAll } from './games.js';

/** Never called: the compiler must refuse each marked line, which it cannot if a type is `any`. */
export function useWrongly(): void {
  const [snapshot, memory] = useGame(() => createMemoryGame());
  // @ts-expect-error A card is flipped by its number.
  memory.flipCard('0');
  // @ts-expect-error A snapshot is read-only.
  snapshot.moves = 0;
  // @ts-expect-error This payload has no such field.
  useListener(memory, 'game:won', ({ points }) => points);
  // @ts-expect-error A key is required.
  autosave(memory, {});
  // @ts-expect-error This game has no such pad.
  playTones(createSimonGame({ pads: ['a', 'b'] }), { frequencies: { c: 440 } });
}

check(typeof useGame === 'function' && typeof pauseWhenHidden === 'function', 'hooks and helpers');
console.log(playAll());
