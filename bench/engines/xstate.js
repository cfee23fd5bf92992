import { assign, createActor, setup } from 'xstate';
import { dealState, FLIP_BACK_DELAY_MS } from './table.js';
import { canFlip, flip, flipBack, tick } from './updates.js';

const machine = setup({
  guards: {
    canFlip: ({ context, event }) => canFlip(context, event.id),
    isMiss: ({ context }) => context.isLocked,
    isWon: ({ context }) => context.status === 'won',
  },
  actions: {
    flip: assign(({ context, event }) => flip(context, event.id)),
    flipBack: assign(({ context }) => flipBack(context)),
    tick: assign(({ context }) => tick(context)),
  },
}).createMachine({
  context: ({ input }) => dealState(input),
  initial: 'playing',
  states: {
    playing: {
      type: 'parallel',
      always: { guard: 'isWon', target: 'won' },
      states: {
        board: {
          initial: 'open',
          states: {
            open: {
              on: { flip: { guard: 'canFlip', actions: 'flip' } },
              always: { guard: 'isMiss', target: 'locked' },
            },
            locked: { after: { [FLIP_BACK_DELAY_MS]: { target: 'open', actions: 'flipBack' } } },
          },
        },
        timer: {
          initial: 'running',
          states: {
            running: { after: { 1000: { target: 'running', reenter: true, actions: 'tick' } } },
          },
        },
      },
    },
    won: { type: 'final' },
  },
});

export function startGame(seed, clock, subscriber) {
  const actor = createActor(machine, {
    input: seed,
    clock: {
      setTimeout: (callback, ms) => clock.after(ms, callback),
      clearTimeout: (cancel) => cancel(),
    },
  });
  actor.subscribe(({ context }) => subscriber(context));
  actor.start();
  return (id) => actor.send({ type: 'flip', id });
}
