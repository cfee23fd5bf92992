import { secondsLeft, type GameStatus } from '@parlour/core';
import type { State } from './rules';
import type { MemorySnapshot } from './types';

/** What a player may see of a game. */
export function view(state: State, status: GameStatus): MemorySnapshot {
  const { deal, ending, scores, time } = state;
  return {
    status,
    endReason: ending && ending.reason,
    cards: state.cards.slice(),
    totalPairs: deal.pairCount,
    matchedCount: state.matchedCount,
    moves: state.moves,
    elapsedSeconds: state.elapsedSeconds,
    secondsLeft: secondsLeft(deal.timeLimitMs, time),
    isLocked: !ending && state.unlockAt !== null,
    currentPlayer: state.currentPlayer,
    scores: scores.slice(),
    winners: status === 'won' ? leaders(scores) : [],
  };
}

function leaders(scores: readonly number[]): number[] {
  return [...scores.keys()].filter((player) => scores[player] === Math.max(...scores));
}
