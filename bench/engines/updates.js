// The classic rules as immutable updates, for the three peers that work that way.
// Each gives the fields that change.

export const canFlip = (state, id) =>
  state.status === 'playing' && !state.isLocked && state.cards[id]?.isFlipped === false;

export function flip({ cards, firstId, matchedCount, moves }, id) {
  const turnUp = (card) => (card.id === id ? { ...card, isFlipped: true } : card);
  if (firstId === null) return { cards: cards.map(turnUp), firstId: id };
  if (cards[firstId].symbol !== cards[id].symbol) {
    return { cards: cards.map(turnUp), firstId: null, moves: moves + 1, isLocked: true };
  }
  return {
    cards: cards.map((card) =>
      card.id === id || card.id === firstId ? { ...card, isFlipped: true, isMatched: true } : card,
    ),
    firstId: null,
    moves: moves + 1,
    matchedCount: matchedCount + 2,
    status: matchedCount + 2 === cards.length ? 'won' : 'playing',
  };
}

export const flipBack = ({ cards }) => ({
  cards: cards.map((card) =>
    card.isFlipped && !card.isMatched ? { ...card, isFlipped: false } : card,
  ),
  isLocked: false,
});

export const tick = ({ elapsedSeconds }) => ({ elapsedSeconds: elapsedSeconds + 1 });
