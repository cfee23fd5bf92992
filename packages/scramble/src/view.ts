import { secondsLeft, type GameStatus } from '@parlour/core';
import type { Config } from './options';
import type { State } from './rules';
import type { ScrambleSnapshot } from './types';

/** What a player may see of a game. */
export function view(state: State, status: GameStatus): ScrambleSnapshot {
  const { deal, puzzle } = state;
  return {
    status,
    endReason: state.ending && state.ending.reason,
    tiles: puzzle.scrambled(),
    clue: puzzle.clue,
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
    history: (state.shownHistory ??= Object.freeze(state.history.slice())),
  };
}

/** The full allowances and no word, before the start. */
export function idleView(config: Config): ScrambleSnapshot {
  return {
    status: 'idle',
    endReason: null,
    tiles: [],
    clue: null,
    revealed: [],
    wordNumber: 0,
    totalWords: config.wordCount,
    points: 0,
    strikes: 0,
    maxStrikes: config.maxStrikes,
    passesLeft: config.maxPasses,
    revealsLeft: config.maxReveals,
    secondsLeft: secondsLeft(config.timeLimitMs, 0),
    lastResult: null,
    history: [],
  };
}
