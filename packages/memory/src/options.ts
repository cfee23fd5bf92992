import { readChoice, readLimit, readWhole, rejectUnknown, type Unchecked } from '@parlour/core';
import { belizeDeck, readDeck } from './deck';
import type { DeckEntry } from './types';

/** How long a miss locks the board under the classic rules, in milliseconds. */
export const FLIP_BACK_DELAY_MS = 900;

const MAX_PLAYERS = 100;

/** The options, checked and complete. */
export interface Config {
  readonly deck: readonly DeckEntry[];
  readonly pairCount: number;
  readonly flipBackMs: number | 'nextFlip';
  readonly players: number;
  readonly timeLimitMs: number | null;
  readonly maxMoves: number | null;
  readonly previewMs: number;
  readonly exposeSymbols: boolean;
}

/** Checks the options, and fills in the classic rules. */
export function readOptions(options: Unchecked): Config {
  const { deck: given = belizeDeck, flipBackMs = FLIP_BACK_DELAY_MS } = options;
  const { players = 1, previewMs = 0 } = options;
  const deck = readDeck(given);
  const size = deck.length;
  return rejectUnknown<Config>(options, {
    deck,
    pairCount: readWhole('pairCount', options.pairCount ?? size, 1, size, ", the deck's size"),
    flipBackMs:
      flipBackMs === 'nextFlip'
        ? flipBackMs
        : readWhole('flipBackMs', flipBackMs, 0, Infinity, ', or nextFlip'),
    players: readWhole('players', players, 1, MAX_PLAYERS),
    timeLimitMs: readLimit('timeLimitMs', options.timeLimitMs, 1),
    maxMoves: readLimit('maxMoves', options.maxMoves, 1),
    previewMs: readWhole('previewMs', previewMs, 0),
    exposeSymbols: readChoice('exposeSymbols', options.exposeSymbols, false, true),
  });
}
