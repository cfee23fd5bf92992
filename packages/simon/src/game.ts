import { createGame, expectType, type Rules } from '@parlour/core';
import { readOptions, type Config } from './options';
import { begin, dim, play, RESUME, RETRY, settle, setUp, type State } from './rules';
import type { ClassicPad, SimonEvents, SimonGame, SimonOptions, SimonSnapshot } from './types';
import { view } from './view';

const rules: Rules<Config, State, SimonSnapshot<string>, SimonEvents<string>> = {
  name: 'simon',
  readOptions,
  deal: (config) => config,
  readDeal: readOptions,
  setUp,
  begin,
  play,
  deadline: (state) => state.dueAt,
  settle,
  interrupt: dim,
  resumeMove: RESUME,
  reviveMove: RETRY,
  view,
};

/** Creates a game of Simon, idle until `start`. With no options it is the classic game. */
export function createSimonGame<const Pad extends string = ClassicPad>(
  options?: SimonOptions<Pad>,
): SimonGame<Pad>;
export function createSimonGame(options: SimonOptions<string> = {}): SimonGame<string> {
  return createGame(rules, options, (playMove) => ({
    press(pad: string): void {
      expectType('pad', pad, 'string');
      playMove(pad);
    },
    retry: (): void => playMove(RETRY),
  }));
}
