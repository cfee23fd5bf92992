import { createGame, expectType, type Rules } from '@parlour/core';
import { deal, readDeal, reconcile, type Deal } from './deal';
import { readOptions, type Config } from './options';
import { begin, deadline, PASS, play, REVEAL, settle, type State } from './rules';
import type { ScrambleEvents, ScrambleGame, ScrambleOptions, ScrambleSnapshot } from './types';
import { idleView, view } from './view';

const rules: Rules<Config, Deal, State, ScrambleSnapshot, ScrambleEvents> = {
  name: 'scramble',
  readOptions,
  deal,
  readDeal,
  reconcile,
  begin,
  play,
  deadline,
  settle,
  view,
  idleView,
};

/** Creates a game of word scramble, idle until `start`. Only `words` is required. */
export function createScrambleGame(options: ScrambleOptions): ScrambleGame;
export function createScrambleGame(options: Partial<ScrambleOptions> = {}): ScrambleGame {
  return createGame(rules, options, (playMove) => ({
    guess(text: string): void {
      expectType('text', text, 'string');
      playMove(text);
    },
    pass: (): void => playMove(PASS),
    revealLetter: (): void => playMove(REVEAL),
  }));
}
