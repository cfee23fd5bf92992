import {
  nextCountdown,
  remaining,
  secondsLeft,
  type Emit,
  type Ending,
  type Move,
} from '@parlour/core';
import type { Deal } from './deal';
import { fold } from './fold';
import { createPuzzles, type Puzzle } from './puzzle';
import type { ScrambleEndReason, ScrambleEvents, ScrambleSnapshot, WordOutcome } from './types';

type ScrambleEmit = Emit<ScrambleEvents>;

/** The longest guess, in UTF-16 code units: room for the longest word in any Unicode form. */
export const MAX_GUESS_LENGTH = 500;

/** A guess is logged as its text. These are the other two moves. */
export const PASS = 0;
export const REVEAL = 1;

/** A scramble game in progress. */
export interface State {
  readonly deal: Deal;
  readonly puzzleAt: (index: number) => Puzzle;
  readonly history: WordOutcome[];
  /** The copy of `history` that snapshots share until it grows. */
  shownHistory: readonly WordOutcome[] | null;
  puzzle: Puzzle;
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

/** Presents the first word. */
export function begin(deal: Deal, seed: string, emit: ScrambleEmit): State {
  const puzzleAt = createPuzzles(deal, seed);
  const state: State = {
    deal,
    puzzleAt,
    history: [],
    shownHistory: null,
    puzzle: puzzleAt(0),
    wordNumber: 1,
    revealed: [],
    points: 0,
    strikes: 0,
    passesLeft: deal.maxPasses,
    revealsLeft: deal.maxReveals,
    lastResult: null,
    time: 0,
    ending: null,
  };
  emit?.('scramble:started', {
    totalWords: deal.wordCount,
    maxStrikes: deal.maxStrikes,
    passesLeft: deal.maxPasses,
    revealsLeft: deal.maxReveals,
    secondsLeft: secondsLeft(deal.timeLimitMs, 0),
  });
  present(state, emit);
  return state;
}

function present({ puzzle, wordNumber }: State, emit: ScrambleEmit): void {
  emit?.('scramble:wordPresented', { tiles: puzzle.scrambled(), clue: puzzle.clue, wordNumber });
}

/** Takes a guess, a pass or a reveal. */
export function play(state: State, move: Move, now: number, emit: ScrambleEmit): boolean {
  if (typeof move === 'string') return guess(state, move, now, emit);
  return move === PASS ? pass(state, now, emit) : move === REVEAL && revealLetter(state, emit);
}

function guess(state: State, text: string, now: number, emit: ScrambleEmit): boolean {
  const { deal, puzzle } = state;
  if (text.length > MAX_GUESS_LENGTH || !fold(text, deal.locale)) return false;
  if (puzzle.isAnswer(text)) {
    const points = ++state.points;
    emit?.('scramble:guessCorrect', { guess: text, word: puzzle.word, points });
    nextWord(state, 'correct', now, emit);
  } else {
    const strikes = ++state.strikes;
    state.lastResult = 'incorrect';
    emit?.('scramble:guessIncorrect', { guess: text, strikes });
    if (strikes === deal.maxStrikes) end(state, 'strikes', now, emit);
  }
  return true;
}

function pass(state: State, now: number, emit: ScrambleEmit): boolean {
  if (state.passesLeft === 0) return false;
  state.passesLeft = remaining(state.passesLeft, 1);
  emit?.('scramble:wordPassed', { word: state.puzzle.word, passesLeft: state.passesLeft });
  nextWord(state, 'passed', now, emit);
  return true;
}

function revealLetter(state: State, emit: ScrambleEmit): boolean {
  const answer = state.puzzle.answer();
  // Spaces and punctuation are in plain sight, so they come free with the next letter.
  const next = answer.findIndex(
    (tile, place) => place >= state.revealed.length && fold(tile, state.deal.locale),
  );
  if (state.revealsLeft === 0 || next < 0) return false;
  state.revealed = answer.slice(0, next + 1);
  state.revealsLeft = remaining(state.revealsLeft, 1);
  emit?.('scramble:letterRevealed', {
    revealed: [...state.revealed],
    revealsLeft: state.revealsLeft,
  });
  return true;
}

function record(state: State, outcome: WordOutcome['outcome']): void {
  state.history.push(Object.freeze({ word: state.puzzle.word, outcome }));
  state.shownHistory = null;
}

function nextWord(
  state: State,
  result: 'correct' | 'passed',
  now: number,
  emit: ScrambleEmit,
): void {
  state.lastResult = result;
  record(state, result);
  if (state.wordNumber === state.deal.wordCount) return end(state, 'completed', now, emit);
  state.puzzle = state.puzzleAt(state.wordNumber++);
  state.revealed = [];
  present(state, emit);
}

function end(state: State, reason: ScrambleEndReason, at: number, emit: ScrambleEmit): void {
  const { points, strikes } = state;
  const status = reason === 'completed' ? 'won' : 'lost';
  const word = status === 'lost' ? state.puzzle.word : null;
  if (status === 'lost') record(state, 'unsolved');
  state.ending = { status, reason, at };
  emit?.('scramble:ended', { status, endReason: reason, points, strikes, word });
}

/** The next drop in the countdown, if there is a time limit. */
export function deadline({ deal, time }: State): number {
  return nextCountdown(deal.timeLimitMs, time);
}

/** Ticks once however late it is, and calls time. It is only ever due under a time limit. */
export function settle(state: State, now: number, emit: ScrambleEmit): void {
  const limit = state.deal.timeLimitMs as number;
  state.time = Math.min(now, limit);
  emit?.('scramble:timerTick', { secondsLeft: secondsLeft(limit, state.time) as number });
  if (state.time === limit) end(state, 'time', limit, emit);
}
