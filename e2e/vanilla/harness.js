// Stands in for a vanilla page's own script, to hand its view to a test.
import { createEventEmitter } from '@parlour/bus';
import { createMemoryGame } from '@parlour/memory';
import { createScrambleGame, englishWords } from '@parlour/scramble';
import { createSimonGame } from '@parlour/simon';
import { createMemoryView } from '../../apps/vanilla/src/memory/view';
import { createScrambleView } from '../../apps/vanilla/src/scramble/view';
import { createSimonView } from '../../apps/vanilla/src/simon/view';

const bus = createEventEmitter();
const name = location.pathname.split('/').at(-2);
const [game, createView] = {
  memory: () => [createMemoryGame({ bus }), createMemoryView],
  scramble: () => [
    createScrambleGame({ words: englishWords, wordCount: 10, bus }),
    createScrambleView,
  ],
  simon: () => [createSimonGame({ bus }), createSimonView],
}[name]();

// The view gets no way to read the game but the bus.
const { start, flipCard, guess, pass, press, retry } = game;
const view = createView(bus, { start, flipCard, guess, pass, press, retry });

function mount() {
  view.mount(document.querySelector('.game'));
  if (name !== 'simon') game.start();
}

mount();
Object.assign(window, { harness: { game, mount, unmount: view.unmount } });
