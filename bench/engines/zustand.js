import { createStore } from 'zustand/vanilla';
import { dealState, everySecond, FLIP_BACK_DELAY_MS } from './table.js';
import { canFlip, flip, flipBack, tick } from './updates.js';

export function startGame(seed, clock, subscriber) {
  const store = createStore((set, get) => {
    const stopTimer = everySecond(clock, () => set(tick));
    return {
      ...dealState(seed),
      flipCard(id) {
        if (!canFlip(get(), id)) return;
        set((state) => flip(state, id));
        if (get().isLocked) clock.after(FLIP_BACK_DELAY_MS, () => set(flipBack));
        if (get().status === 'won') stopTimer();
      },
    };
  });
  store.subscribe(subscriber);
  return store.getState().flipCard;
}
