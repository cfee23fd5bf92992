import type { Listenable } from '@parlour/bus';
import { FLIP_BACK_DELAY_MS, type MemoryEvents, type MemoryGame } from '@parlour/memory';
import { CARD_TURN_MS, formatTime, memoryText } from '@parlour/theme';
import { createView, type View } from '../view';
import { createBoard } from './board';

/** Draws Belize Memory Match from the seven events of a memory game. */
export function createMemoryView(
  bus: Listenable<MemoryEvents>,
  game: Pick<MemoryGame, 'start' | 'flipCard'>,
): View {
  return createView(bus, (stage) => {
    const { dialog, on, listen, onAction, after, show } = stage;
    const board = createBoard(stage, game.flipCard);
    let totalPairs = 0;
    let lastSymbol = '';
    let miss: { readonly cardIds: readonly number[]; readonly cancel: () => void } | undefined;

    // No event announces this, so the view times it, or does it as soon as play moves on.
    function turnMissBack(): void {
      if (!miss) return;
      miss.cancel();
      for (const id of miss.cardIds) board.turn(id, null);
      miss = undefined;
      after(CARD_TURN_MS, board.clearHiddenFaces);
    }

    on('game:started', (deal) => {
      turnMissBack();
      totalPairs = deal.totalPairs;
      dialog.close();
      board.deal(deal.cards);
      show('moves', 0);
      show('pairs', `0/${totalPairs}`);
      show('time', formatTime(0));
      show('status', memoryText.started);
    });

    on('game:cardFlipped', ({ cardId, symbol }) => {
      turnMissBack();
      lastSymbol = symbol;
      board.turn(cardId, symbol);
      show('status', memoryText.flipped(symbol));
    });

    on('game:matchFound', ({ firstId, secondId, matchedCount }) => {
      const pairs = matchedCount / 2;
      for (const id of [firstId, secondId]) board.turn(id, lastSymbol, true);
      show('pairs', `${pairs}/${totalPairs}`);
      show('status', memoryText.matched(lastSymbol, pairs, totalPairs));
    });

    on('game:matchFailed', ({ firstId, secondId }) => {
      miss = { cardIds: [firstId, secondId], cancel: after(FLIP_BACK_DELAY_MS, turnMissBack) };
      show('status', memoryText.missed(lastSymbol));
    });

    on('game:moveCountChanged', ({ moves }) => show('moves', moves));
    on('game:timerTick', ({ elapsedSeconds }) => show('time', formatTime(elapsedSeconds)));

    on('game:won', ({ moves, elapsedSeconds }) => {
      show('final-moves', moves);
      show('final-time', formatTime(elapsedSeconds));
      dialog.showModal();
    });

    listen(dialog, 'close', board.focus);
    onAction('start', () => {
      game.start();
      board.focus();
    });
  });
}
