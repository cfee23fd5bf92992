import { createRandom, nextCountdown, type Emit, type Ending, type Move } from '@parlour/core';
import { faceDown, faceOf, turn, type Board } from './board';
import { groupUnlikePairs, type Face, type GroupOf } from './deck';
import type { Config } from './options';
import type { Card, MemoryEndReason, MemoryEvents } from './types';

/** A memory game in progress. */
export interface State extends Board {
  readonly scores: number[];
  /** Worked out when the first unlike cards meet. */
  groupOf: GroupOf | null;
  /** The first card of the move being made. */
  first: Card | null;
  /** The cards of a miss or of the preview, which are up and waiting to turn back. */
  shown: number[];
  /** When the lock lifts; `null` while there is none. */
  unlockAt: number | null;
  currentPlayer: number;
  matchedCount: number;
  moves: number;
  /** The game time when it was last settled. */
  time: number;
  elapsedSeconds: number;
  ending: Ending<MemoryEndReason> | null;
}

/** Sets the table with all cards face down. */
export function setUp(deal: Config): State {
  return {
    deal,
    layout: [],
    cards: faceDown(deal.pairCount),
    scores: Array<number>(deal.players).fill(0),
    groupOf: null,
    first: null,
    shown: [],
    unlockAt: null,
    currentPlayer: 0,
    matchedCount: 0,
    moves: 0,
    time: 0,
    elapsedSeconds: 0,
    ending: null,
  };
}

/** Lays the cards out, and locks them face up if there is a preview. */
export function begin(state: State, seed: string, emit: Emit<MemoryEvents>): void {
  const { deal } = state;
  const { previewMs } = deal;
  state.layout = createRandom(seed).shuffle(state.cards.map(({ id }) => id));
  if (previewMs || deal.exposeSymbols) {
    for (const { id } of state.cards)
      if (turn(state, id, previewMs > 0).isFlipped) state.shown.push(id);
    state.unlockAt = previewMs || null;
  }
  emit?.('game:started', { cards: state.cards.slice(), totalPairs: deal.pairCount });
}

/** Flips a card. The second flip of a move is a match or a miss, and may end the game. */
export function flipCard(
  state: State,
  cardId: Move,
  now: number,
  emit: Emit<MemoryEvents>,
  player = state.currentPlayer,
): boolean {
  const { deal, first } = state;
  // Under 'nextFlip' the cards of a miss are still up, and either may be picked again.
  if (
    typeof cardId !== 'number' ||
    cardId === first?.id ||
    state.cards[cardId]?.isMatched !== false
  )
    return false;
  if (state.unlockAt !== null || player !== state.currentPlayer) return false;

  turnBack(state);
  const isMatched = first !== null && isMatch(state, first, faceOf(state, cardId));
  const card = turn(state, cardId, true, isMatched);
  emit?.('game:cardFlipped', { cardId, symbol: card.symbol as string });
  state.first = first ? null : card;
  if (!first) return true;

  const moves = ++state.moves;
  const firstId = first.id;
  emit?.('game:moveCountChanged', { moves });
  if (isMatched) {
    turn(state, firstId, true, true);
    (state.scores[player] as number)++;
    state.matchedCount += 2;
    emit?.('game:matchFound', { firstId, secondId: cardId, matchedCount: state.matchedCount });
  } else {
    state.shown = [firstId, cardId];
    if (deal.flipBackMs === 'nextFlip') passTurn(state);
    else state.unlockAt = now + deal.flipBackMs;
    emit?.('game:matchFailed', { firstId, secondId: cardId });
  }

  if (state.matchedCount === state.cards.length) {
    state.ending = { status: 'won', reason: 'completed', at: now };
    emit?.('game:won', { moves, elapsedSeconds: state.elapsedSeconds });
  } else if (moves === deal.maxMoves) {
    state.ending = { status: 'lost', reason: 'moves', at: now };
  }
  return true;
}

function isMatch(state: State, first: Face, second: Face): boolean {
  if (first.side === null) return second.side === null && first.symbol === second.symbol;
  const groupOf = (state.groupOf ??= groupUnlikePairs(state.deal.deck));
  return first.side !== second.side && groupOf(first) === groupOf(second);
}

function turnBack(state: State): void {
  while (state.shown.length > 0) turn(state, state.shown.pop() as number, false);
}

function passTurn(state: State): void {
  state.currentPlayer = (state.currentPlayer + 1) % state.deal.players;
}

/** The next tick, the end of the lock or a drop in the countdown, whichever is first. */
export function deadline({ deal, time, elapsedSeconds, unlockAt }: State): number {
  const nextTick = (elapsedSeconds + 1) * 1000;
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
  const elapsedSeconds = Math.floor(time / 1000);
  if (elapsedSeconds > state.elapsedSeconds) emit?.('game:timerTick', { elapsedSeconds });
  state.elapsedSeconds = elapsedSeconds;
  state.time = time;
  if (time === timeLimitMs) state.ending = { status: 'lost', reason: 'time', at: time };
}
