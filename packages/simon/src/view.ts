import type { GameStatus } from '@parlour/core';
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
