import { nextCountdown, type Emit, type Ending, type Move } from '@parlour/core';
import { createBoard, DOWN, MATCHED, showCards, turn, UP, type Board } from './board';
import { sideAt, symbolAt, type Deal } from './deal';
import { groupUnlikePairs, type GroupOf } from './deck';
import type { MemoryEndReason, MemoryEvents } from './types';

/** A memory game in progress. */
export interface State {
  readonly deal: Deal;
  readonly board: Board;
  readonly scores: number[];
  /** Worked out when the first unlike cards meet. */
  groupOf: GroupOf | null;
  /** The first card of the move being made. */
  firstId: number | null;
  /** The cards of a miss or of the preview, which are up and waiting to turn back. */
  onShow: readonly number[] | null;
  /** When the lock lifts; `null` while there is none. */
  unlockAt: number | null;
  currentPlayer: number;
  matchedCount: number;
  moves: number;
  /** The game time when it was last settled. */
  time: number;
  ending: Ending<MemoryEndReason> | null;
}

/** Whole seconds of game time. */
export const seconds = (ms: number): number => Math.floor(ms / 1000);

/** Lays the cards out, and locks them face up if there is a preview. */
export function begin(deal: Deal, _seed: string, emit: Emit<MemoryEvents>): State {
  const board = createBoard(deal);
  const scores: number[] = [];
  while (scores.length < deal.players) scores.push(0);
  emit?.('game:started', { cards: showCards(board), totalPairs: deal.pairCount });
  return {
    deal,
    board,
    scores,
    groupOf: null,
    firstId: null,
    onShow: deal.previewMs ? [...deal.layout.keys()] : null,
    unlockAt: deal.previewMs || null,
    currentPlayer: 0,
    matchedCount: 0,
    moves: 0,
    time: 0,
    ending: null,
  };
}

/** Flips a card. The second flip of a move is a match or a miss, and may end the game. */
export function flipCard(
  state: State,
  cardId: Move,
  now: number,
  emit: Emit<MemoryEvents>,
  player = state.currentPlayer,
): boolean {
  const { deal, board, firstId } = state;
  if (typeof cardId !== 'number' || cardId === firstId) return false;
  if (state.unlockAt !== null || player !== state.currentPlayer) return false;
  // Under 'nextFlip' the cards of a miss are still up, and either may be picked again.
  if ((board.lies[cardId] ?? MATCHED) === MATCHED) return false;

  turnBack(state);
  turn(board, cardId, UP);
  emit?.('game:cardFlipped', { cardId, symbol: symbolAt(deal, cardId) });
  if (firstId === null) {
    state.firstId = cardId;
    return true;
  }

  state.firstId = null;
  const moves = ++state.moves;
  emit?.('game:moveCountChanged', { moves });
  if (isMatch(state, firstId, cardId)) match(state, firstId, cardId, emit);
  else miss(state, firstId, cardId, now, emit);

  if (state.matchedCount === deal.layout.length) {
    state.ending = { status: 'won', reason: 'completed', at: now };
    emit?.('game:won', { moves, elapsedSeconds: seconds(now) });
  } else if (moves === deal.maxMoves) {
    state.ending = { status: 'lost', reason: 'moves', at: now };
  }
  return true;
}

function isMatch(state: State, firstId: number, secondId: number): boolean {
  const { deal } = state;
  const first = symbolAt(deal, firstId);
  const second = symbolAt(deal, secondId);
  const firstSide = sideAt(deal, firstId);
  const secondSide = sideAt(deal, secondId);
  if (firstSide === null || secondSide === null)
    return firstSide === secondSide && first === second;
  const groupOf = (state.groupOf ??= groupUnlikePairs(deal.deck));
  return firstSide !== secondSide && groupOf(first, firstSide) === groupOf(second, secondSide);
}

function match(state: State, firstId: number, secondId: number, emit: Emit<MemoryEvents>): void {
  turn(state.board, firstId, MATCHED);
  turn(state.board, secondId, MATCHED);
  (state.scores[state.currentPlayer] as number)++;
  state.matchedCount += 2;
  emit?.('game:matchFound', { firstId, secondId, matchedCount: state.matchedCount });
}

function miss(
  state: State,
  firstId: number,
  secondId: number,
  now: number,
  emit: Emit<MemoryEvents>,
): void {
  const { flipBackMs } = state.deal;
  state.onShow = [firstId, secondId];
  if (flipBackMs === 'nextFlip') passTurn(state);
  else state.unlockAt = now + flipBackMs;
  emit?.('game:matchFailed', { firstId, secondId });
}

function turnBack(state: State): void {
  if (!state.onShow) return;
  for (const id of state.onShow) turn(state.board, id, DOWN);
  state.onShow = null;
}

function passTurn(state: State): void {
  state.currentPlayer = (state.currentPlayer + 1) % state.deal.players;
}

/** The next tick, the end of the lock or a drop in the countdown, whichever is first. */
export function deadline({ deal, time, unlockAt }: State): number {
  const nextTick = time - (time % 1000) + 1000;
  return Math.min(nextTick, unlockAt ?? nextTick, nextCountdown(deal.timeLimitMs, time));
}

/** Lifts the lock, ticks once however late it is, and calls time. */
export function settle(state: State, now: number, emit: Emit<MemoryEvents>): void {
  const { timeLimitMs } = state.deal;
  const time = Math.min(now, timeLimitMs ?? now);
  if (state.unlockAt !== null && state.unlockAt <= time) {
    state.unlockAt = null;
    turnBack(state);
    // Before the first move, the lock was the preview's.
    if (state.moves > 0) passTurn(state);
  }
  if (seconds(time) > seconds(state.time))
    emit?.('game:timerTick', { elapsedSeconds: seconds(time) });
  state.time = time;
  if (time === timeLimitMs) state.ending = { status: 'lost', reason: 'time', at: time };
}
