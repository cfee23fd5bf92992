// A finished game of each engine at any size: its factory, its save, and how to play that again.

import { createManualClock } from '@parlour/core';
import { createMemoryGame } from '@parlour/memory';
import { createScrambleGame } from '@parlour/scramble';
import { createSimonGame } from '@parlour/simon';
import { playedSave, playScript } from '../engines/scripts.js';

const seed = 'features';

/** Gives a result back, or throws if it is not what the work should come to. */
export function expected(actual, wanted) {
  if (actual !== wanted) throw new Error(`Expected ${wanted}, but got ${actual}`);
  return true;
}

function finished(factory, options, verb, saved) {
  const create = (clock) => factory({ ...options, clock });
  return {
    create,
    saved,
    /** Plays the whole game anew, after `attach` has had the game. */
    play(attach) {
      const clock = createManualClock();
      const game = create(clock);
      attach(game);
      game.start({ seed });
      playScript(saved.moves, clock, game[verb]);
      return expected(game.getSnapshot().status, 'won');
    },
  };
}

export const memoryGame = (options) =>
  finished(createMemoryGame, options, 'flipCard', playedSave(seed, options));

/** Each word is guessed in capitals, five seconds after the last. */
export function scrambleGame(options) {
  const clock = createManualClock();
  const game = createScrambleGame({ ...options, clock });
  game.start({ seed });
  for (const { word } of game.save().deal.words) {
    clock.advance(5000);
    game.guess(word.toUpperCase());
  }
  return finished(createScrambleGame, options, 'guess', game.save());
}

export function simonGame(options) {
  const clock = createManualClock();
  const game = createSimonGame({ ...options, clock });
  const sequence = [];
  game.on('simon:padLit', ({ pad }) => (sequence[game.getSnapshot().level - 1] = pad));
  game.on('simon:turnStarted', () => {
    for (const pad of options.order === 'reverse' ? sequence.toReversed() : sequence)
      game.press(pad);
  });
  game.start({ seed });
  clock.advance(1e9);
  return finished(createSimonGame, options, 'press', game.save());
}
