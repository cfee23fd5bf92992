import {
  checkFunction,
  checkOption,
  createRandom,
  expectType,
  randomSeed,
  readRecord,
  readWhole,
  rejectUnknown,
  systemClock,
  type Clock,
} from '@parlour/core';
import { belizeDeck, groupUnlikePairs, readDeck } from './deck';
import { createRecollection, type Recollection } from './recollection';
import type { Card, DeckEntry, MemoryGame, MemorySnapshot } from './types';

/** Options of `attachMemoryBot`. */
export interface MemoryBotOptions {
  /** Its seat, from 0. Default: the last. */
  readonly player?: number | undefined;
  /** The chance, from 0 to 1, that it remembers a card each time one is shown. Default: 1. */
  readonly recall?: number | undefined;
  /** How long it waits before each flip. Default: 700. */
  readonly delayMs?: number | undefined;
  /** The game's deck, which it needs in order to know which unlike faces belong together. */
  readonly deck?: readonly DeckEntry[] | undefined;
  /** Makes its choices repeatable. Default: a fresh random seed. */
  readonly seed?: string | undefined;
  /** Default: the system's clock. */
  readonly clock?: Clock | undefined;
}

const ODDS = 2 ** 30;

function readBotOptions(game: MemoryGame, options: MemoryBotOptions) {
  const given = readRecord('options', options);
  const { player, recall = 1, delayMs = 700, deck = belizeDeck } = options;
  const { seed = randomSeed(), clock = systemClock } = options;
  const lastSeat = game.getSnapshot().scores.length - 1;
  if (player !== undefined) readWhole('player', player, 0, lastSeat, ', the last seat');
  checkOption(
    typeof recall === 'number' && recall >= 0 && recall <= 1,
    'recall',
    recall,
    'from 0 to 1',
  );
  readWhole('delayMs', delayMs, 0);
  expectType('seed', seed, 'string');
  checkFunction('clock.after', clock?.after);
  return rejectUnknown(given, { player, recall, delayMs, deck: readDeck(deck), seed, clock }, []);
}

/** The side of each face of a deck; `undefined` for one that it has on more than one side. */
function sidesOf(deck: readonly DeckEntry[]): Map<string, Card['side'] | undefined> {
  const sides = new Map<string, Card['side'] | undefined>();
  const note = (face: string, side: Card['side']): unknown =>
    sides.set(face, sides.has(face) && sides.get(face) !== side ? undefined : side);
  for (const entry of deck) {
    if (typeof entry === 'string') note(entry, null);
    else for (const side of [0, 1] as const) note(entry[side], side);
  }
  return sides;
}

/**
 * Seats a computer player, who learns only from cards that are shown, and starts each new or
 * restored game knowing nothing. Returns a function that detaches it.
 */
export function attachMemoryBot(game: MemoryGame, options: MemoryBotOptions = {}): () => void {
  const { player, recall, delayMs, deck, seed, clock } = readBotOptions(game, options);
  const groupOf = groupUnlikePairs(deck);
  const sides = sidesOf(deck);
  // The game may have been given the same seed, and its shuffle must not guide the bot.
  const random = createRandom(`bot:${seed}`);
  let recollection: Recollection;
  let run: number | undefined;
  /** The cards of the move being made. */
  let flipped: Card[] = [];
  let cancelFlip: (() => void) | undefined;

  const seatIn = ({ scores }: MemorySnapshot): number => player ?? scores.length - 1;

  function see(card: Card): void {
    if (random.below(ODDS) < recall * ODDS) recollection.remember(card);
  }

  function standDown(): void {
    cancelFlip?.();
    cancelFlip = undefined;
  }

  function flip(): void {
    cancelFlip = undefined;
    const snapshot = game.getSnapshot();
    const { cards, matchedCount } = snapshot;
    const cardId = recollection.choose(cards, cards.length - matchedCount, flipped[0]);
    game.flipCard(cardId, { player: seatIn(snapshot) });
  }

  function follow(snapshot: MemorySnapshot): void {
    if (run !== game.getRun()) {
      run = game.getRun();
      standDown();
      recollection = createRecollection(groupOf, random);
      const faceUp = snapshot.cards.filter((card) => card.isFlipped && !card.isMatched);
      faceUp.forEach(see);
      flipped = faceUp.length === 1 ? faceUp : [];
    }
    const { status, isLocked, currentPlayer } = snapshot;
    if (status !== 'playing' || isLocked || currentPlayer !== seatIn(snapshot)) standDown();
    else cancelFlip ??= clock.after(delayMs, flip);
  }

  const subscriptions = [
    game.subscribe(follow),
    game.on('game:cardFlipped', ({ cardId, symbol }) => {
      const card = game.getSnapshot().cards[cardId] as Card;
      // Under `flipBackMs: 0` a miss is already face down again, so the deck must tell its side.
      const side = card.isFlipped ? card.side : sides.get(symbol);
      if (side !== undefined) see({ ...card, symbol, side });
      flipped.push(card);
    }),
    game.on('game:matchFound', () => flipped.splice(0).forEach(recollection.forget)),
    game.on('game:matchFailed', () => {
      const [first, second] = flipped.splice(0);
      if (first && second) recollection.ruleOut(first, second.id);
    }),
  ];

  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    standDown();
  };
}
