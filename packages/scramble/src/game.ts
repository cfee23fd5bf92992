import { createGame, expectType, type Rules } from '@parlour/core';
import { deal } from './deal';
import { readOptions, type Config } from './options';
import { begin, deadline, PASS, play, REVEAL, settle, setUp, type State } from './rules';
import type { ScrambleEvents, ScrambleGame, ScrambleOptions, ScrambleSnapshot } from './types';
import { view } from './view';
import { MAX_WORDS } from './words';

const rules: Rules<Config, State, ScrambleSnapshot, ScrambleEvents> = {
  name: 'scramble',
  readOptions,
  deal,
  // A deal's dictionary may hold the anagrams of a full list and of a full dictionary.
  readDeal: (saved) => readOptions(saved, 2 * MAX_WORDS),
  setUp,
  begin,
  play,
  deadline,
  settle,
  view,
};

/** Creates a game of word scramble, idle until `start`. Only `words` is required. */
export function createScrambleGame(options: ScrambleOptions): ScrambleGame {
  return createGame(rules, options, (playMove) => ({
    guess(text: string): void {
      expectType('text', text, 'string');
      playMove(text);
    },
    pass: (): void => playMove(PASS),
    revealLetter: (): void => playMove(REVEAL),
  }));
}
