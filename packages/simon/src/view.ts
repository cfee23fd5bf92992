import type { GameStatus } from '@parlour/core';
import type { Config } from './options';
import { expectedPad, retriesLeft, type State } from './rules';
import type { SimonSnapshot } from './types';

/** What a player may see of a game. */
export function view(state: State, status: GameStatus): SimonSnapshot<string> {
  return {
    status,
    endReason: state.ending && state.ending.reason,
    phase: state.phase,
    pads: state.config.pads.slice(),
    litPad: state.litPad,
    level: state.sequence.length,
    score: state.score,
    progress: state.progress,
    expected: status === 'lost' ? expectedPad(state) : null,
    retriesUsed: state.retriesUsed,
    retriesLeft: retriesLeft(state),
  };
}

/** The dark pads, before the start. */
export function idleView({ pads, maxRetries }: Config): SimonSnapshot<string> {
  return {
    status: 'idle',
    endReason: null,
    phase: 'waiting',
    pads: pads.slice(),
    litPad: null,
    level: 0,
    score: 0,
    progress: 0,
    expected: null,
    retriesUsed: 0,
    retriesLeft: maxRetries,
  };
}
