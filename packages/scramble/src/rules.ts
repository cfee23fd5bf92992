import {
  isText,
  nextCountdown,
  remaining,
  secondsLeft,
  type Emit,
  type Ending,
  type Move,
} from '@parlour/core';
import { fold } from './fold';
import type { Config } from './options';
import { createPuzzle, type Puzzle } from './puzzle';
import type { ScrambleEndReason, ScrambleEvents, ScrambleSnapshot, WordOutcome } from './types';

type ScrambleEmit = Emit<ScrambleEvents>;

/** The longest guess, in UTF-16 code units: room for the longest word in any Unicode form. */
export const MAX_GUESS_LENGTH = 500;

/** A guess is logged as its text. These are the other two moves. */
export const PASS = 0;
export const REVEAL = 1;

/** A scramble game in progress. */
export interface State {
  readonly deal: Config;
  seed: string;
  readonly history: WordOutcome[];
  /** `null` only before the start. */
  puzzle: Puzzle | null;
  wordNumber: number;
  revealed: readonly string[];
  points: number;
  strikes: number;
  passesLeft: number | null;
  revealsLeft: number | null;
  lastResult: ScrambleSnapshot['lastResult'];
  /** The game time when it was last settled. */
  time: number;
  ending: Ending<ScrambleEndReason> | null;
}

/** Full allowances, and no word yet. */
export function setUp(deal: Config): State {
  return {
    deal,
    seed: '',
    history: [],
    puzzle: null,
    wordNumber: 0,
    revealed: [],
    points: 0,
    strikes: 0,
    passesLeft: deal.maxPasses,
    revealsLeft: deal.maxReveals,
    lastResult: null,
    time: 0,
    ending: null,
  };
}

/** Presents the first word. */
export function begin(state: State, seed: string, emit: ScrambleEmit): void {
  const { deal } = state;
  state.seed = seed;
  emit?.('scramble:started', {
    totalWords: deal.wordCount,
    maxStrikes: deal.maxStrikes,
    passesLeft: state.passesLeft,
    revealsLeft: state.revealsLeft,
    secondsLeft: secondsLeft(deal.timeLimitMs, state.time),
  });
  presentWord(state, emit);
}

function presentWord(state: State, emit: ScrambleEmit): void {
  const puzzle = createPuzzle(state.deal, state.seed, state.wordNumber++);
  state.puzzle = puzzle;
  state.revealed = [];
  emit?.('scramble:wordPresented', {
    tiles: puzzle.tiles(),
    clue: puzzle.clue,
    wordNumber: state.wordNumber,
  });
}

/** Takes a guess, a pass or a reveal. */
export function play(state: State, move: Move, now: number, emit: ScrambleEmit): boolean {
  const { deal } = state;
  const { word, answer, isAnswer } = state.puzzle as Puzzle;

  if (move === PASS) {
    if (state.passesLeft === 0) return false;
    state.passesLeft = remaining(state.passesLeft, 1);
    emit?.('scramble:wordPassed', { word, passesLeft: state.passesLeft });
    finishWord(state, 'passed', now, emit);
  } else if (move === REVEAL) {
    // Spaces and punctuation are in plain sight, so they come free with the next letter.
    const next = answer.findIndex(
      (tile, place) => place >= state.revealed.length && fold(tile, deal.locale),
    );
    if (state.revealsLeft === 0 || next < 0) return false;
    state.revealsLeft = remaining(state.revealsLeft, 1);
    state.revealed = answer.slice(0, next + 1);
    emit?.('scramble:letterRevealed', {
      revealed: state.revealed.slice(),
      revealsLeft: state.revealsLeft,
    });
  } else if (!isText(move, MAX_GUESS_LENGTH) || !fold(move, deal.locale)) {
    return false;
  } else if (isAnswer(move)) {
    state.points++;
    emit?.('scramble:guessCorrect', { guess: move, word, points: state.points });
    finishWord(state, 'correct', now, emit);
  } else {
    state.strikes++;
    state.lastResult = 'incorrect';
    emit?.('scramble:guessIncorrect', { guess: move, strikes: state.strikes });
    if (state.strikes === deal.maxStrikes) end(state, 'strikes', now, emit);
  }
  return true;
}

/** Adds the word in play to the history, and gives it. Snapshots share the entry, so it is frozen. */
function record(state: State, outcome: WordOutcome['outcome']): string {
  const { word } = state.puzzle as Puzzle;
  state.history.push(Object.freeze({ word, outcome }));
  return word;
}

function finishWord(
  state: State,
  result: 'correct' | 'passed',
  now: number,
  emit: ScrambleEmit,
): void {
  state.lastResult = result;
  record(state, result);
  if (state.wordNumber < state.deal.wordCount) presentWord(state, emit);
  else end(state, 'completed', now, emit);
}

function end(state: State, reason: ScrambleEndReason, at: number, emit: ScrambleEmit): void {
  const status = reason === 'completed' ? 'won' : 'lost';
  const word = status === 'lost' ? record(state, 'unsolved') : null;
  state.ending = { status, reason, at };
  emit?.('scramble:ended', {
    status,
    endReason: reason,
    points: state.points,
    strikes: state.strikes,
    word,
  });
}

/** The next drop in the countdown, if there is a time limit. */
export function deadline(state: State): number {
  return nextCountdown(state.deal.timeLimitMs, state.time);
}

/** Ticks once however late it is, and calls time. It is only ever due under a time limit. */
export function settle(state: State, now: number, emit: ScrambleEmit): void {
  const limit = state.deal.timeLimitMs as number;
  state.time = Math.min(now, limit);
  emit?.('scramble:timerTick', { secondsLeft: secondsLeft(limit, state.time) as number });
  if (state.time === limit) end(state, 'time', limit, emit);
}
