import { secondsLeft, type GameStatus } from '@parlour/core';
import type { State } from './rules';
import type { ScrambleSnapshot } from './types';

/** What a player may see of a game. */
export function view(state: State, status: GameStatus): ScrambleSnapshot {
  const { deal, puzzle } = state;
  return {
    status,
    endReason: state.ending && state.ending.reason,
    tiles: puzzle?.tiles() ?? [],
    clue: puzzle && puzzle.clue,
    revealed: state.revealed.slice(),
    wordNumber: state.wordNumber,
    totalWords: deal.wordCount,
    points: state.points,
    strikes: state.strikes,
    maxStrikes: deal.maxStrikes,
    passesLeft: state.passesLeft,
    revealsLeft: state.revealsLeft,
    secondsLeft: secondsLeft(deal.timeLimitMs, state.time),
    lastResult: state.lastResult,
    history: state.history.slice(),
  };
}
