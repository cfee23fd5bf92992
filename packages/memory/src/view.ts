import { secondsLeft, type GameStatus } from '@parlour/core';
import { faceDown, showCards } from './board';
import type { Config } from './options';
import { seconds, type State } from './rules';
import type { MemorySnapshot } from './types';

/** What a player may see of a game. */
export function view(state: State, status: GameStatus): MemorySnapshot {
  const { deal, ending, scores, time } = state;
  return {
    status,
    endReason: ending && ending.reason,
    cards: showCards(state.board),
    totalPairs: deal.pairCount,
    matchedCount: state.matchedCount,
    moves: state.moves,
    elapsedSeconds: seconds(time),
    secondsLeft: secondsLeft(deal.timeLimitMs, time),
    isLocked: !ending && state.unlockAt !== null,
    currentPlayer: state.currentPlayer,
    scores: scores.slice(),
    winners: status === 'won' ? leaders(scores) : [],
  };
}

function leaders(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.map((_, player) => player).filter((player) => scores[player] === best);
}

/** The whole board, face down, before any deal. */
export function idleView({ pairCount, players, timeLimitMs }: Config): MemorySnapshot {
  return {
    status: 'idle',
    endReason: null,
    cards: faceDown(2 * pairCount),
    totalPairs: pairCount,
    matchedCount: 0,
    moves: 0,
    elapsedSeconds: 0,
    secondsLeft: secondsLeft(timeLimitMs, 0),
    isLocked: false,
    currentPlayer: 0,
    scores: Array<number>(players).fill(0),
    winners: [],
  };
}
