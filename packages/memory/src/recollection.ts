import type { Random } from '@parlour/core';
import type { GroupOf } from './deck';
import type { Card } from './types';

/** What a computer player remembers of one game, and the flips that it chooses from that. */
export interface Recollection {
  /** Remembers a face-up card. */
  remember(card: Card): void;
  /** Drops a card that has been matched. */
  forget(card: Card): void;
  /** Notes that two faces do not match, so that they are not tried together again. */
  ruleOut(first: Card, secondId: number): void;
  /** The next card to flip, given the card that is already up in this move, if any. */
  choose(cards: readonly Card[], unmatchedCount: number, first: Card | undefined): number;
}

/** Creates a recollection of nothing. */
export function createRecollection(groupOf: GroupOf, random: Random): Recollection {
  const known = new Map<number, Card>();
  /** The remembered cards, by the key that `keyOf` gives them. */
  const shelves = new Map<string, Map<number, Card>>();
  /** Remembered cards that may have a remembered mate. */
  const promising = new Map<number, Card>();
  // A group of the whole deck may fall apart once only some of its pairs are dealt.
  const misses = new Set<string>();

  const keyOf = (card: Card, isMate = false): string =>
    (card.side === null ? '' : card.side ^ +isMate) + groupOf(card);
  const missKey = (a: Card, b: Card): string =>
    JSON.stringify(a.side ? [b.symbol, a.symbol] : [a.symbol, b.symbol]);

  function mateOf(card: Card): number | undefined {
    for (const other of shelves.get(keyOf(card, true))?.values() ?? []) {
      if (other.id !== card.id && !misses.has(missKey(card, other))) return other.id;
    }
    return undefined;
  }

  function firstOfKnownPair(): number | undefined {
    for (const [id, card] of promising) {
      if (mateOf(card) !== undefined) return id;
      promising.delete(id);
    }
    return undefined;
  }

  function forget({ id }: Card): void {
    const card = known.get(id);
    if (card) shelves.get(keyOf(card))?.delete(id);
    known.delete(id);
    promising.delete(id);
  }

  return {
    remember(card) {
      forget(card);
      const key = keyOf(card);
      shelves.set(key, (shelves.get(key) ?? new Map()).set(card.id, card));
      known.set(card.id, card);
      promising.set(card.id, card);
    },
    forget,
    ruleOut(first, secondId) {
      const second = known.get(secondId);
      if (second && keyOf(first, true) === keyOf(second)) misses.add(missKey(first, second));
    },
    choose(cards, unmatchedCount, first) {
      const sure = first ? mateOf(first) : firstOfKnownPair();
      if (sure !== undefined) return sure;
      const hasUnknown = known.size + (first && !known.has(first.id) ? 1 : 0) < unmatchedCount;
      for (;;) {
        const { id, isMatched } = cards[random.below(cards.length)] as Card;
        if (!isMatched && id !== first?.id && !(hasUnknown && known.has(id))) return id;
      }
    },
  };
}
