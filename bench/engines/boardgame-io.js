import { Client } from 'boardgame.io/dist/cjs/client.js';
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { dealState, everySecond, FLIP_BACK_DELAY_MS } from './table.js';
import { canFlip } from './updates.js';

const moves = {
  flip({ G }, id) {
    if (!canFlip(G, id)) return INVALID_MOVE;
    const card = G.cards[id];
    card.isFlipped = true;
    if (G.firstId === null) {
      G.firstId = id;
      return;
    }
    const first = G.cards[G.firstId];
    G.firstId = null;
    G.moves++;
    if (first.symbol === card.symbol) {
      first.isMatched = card.isMatched = true;
      G.matchedCount += 2;
      if (G.matchedCount === G.cards.length) G.status = 'won';
    } else {
      G.isLocked = true;
    }
  },
  flipBack({ G }) {
    for (const card of G.cards) card.isFlipped = card.isMatched;
    G.isLocked = false;
  },
  tick({ G }) {
    G.elapsedSeconds++;
  },
};

/** boardgame.io has no timers, so the client makes the timed moves. */
export function startGame(seed, clock, subscriber) {
  const game = {
    setup: () => dealState(seed),
    moves,
    endIf: ({ G }) => G.status === 'won',
    disableUndo: true,
  };
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  client.subscribe(({ G }) => subscriber(G));
  const stopTimer = everySecond(clock, () => client.moves.tick());
  return (id) => {
    client.moves.flip(id);
    const { G, ctx } = client.getState();
    if (G.isLocked) clock.after(FLIP_BACK_DELAY_MS, () => client.moves.flipBack());
    if (ctx.gameover) {
      stopTimer();
      client.stop();
    }
  };
}
