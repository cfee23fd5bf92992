import { createGame, expectType, rejectUnknown, type Rules } from '@parlour/core';
import { deal } from './board';
import { readOptions, type Config } from './options';
import { begin, deadline, flipCard, settle, setUp, type State } from './rules';
import type { MemoryEvents, MemoryGame, MemoryOptions, MemorySnapshot } from './types';
import { view } from './view';

const rules: Rules<Config, State, MemorySnapshot, MemoryEvents> = {
  name: 'memory',
  readOptions,
  deal,
  // A saved deal has been drawn already, so all of its deck is in play.
  readDeal: (saved) => readOptions({ ...saved, pairCount: null }),
  setUp,
  begin,
  play: flipCard,
  deadline,
  settle,
  view,
};

/** Creates a game of memory match, idle until `start`. With no options it is the classic game. */
export function createMemoryGame(options: MemoryOptions = {}): MemoryGame {
  return createGame(rules, options, (play) => ({
    flipCard(cardId: number, by?: { readonly player?: number | undefined }): void {
      expectType('cardId', cardId, 'number');
      if (by !== undefined) {
        expectType('options', by, 'object');
        rejectUnknown(by, {}, ['player']);
      }
      if (by?.player !== undefined) expectType('player', by.player, 'number');
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      play(cardId + 0, by?.player);
    },
  }));
}
