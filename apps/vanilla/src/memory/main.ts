import { createEventEmitter } from '@parlour/bus';
import { createMemoryGame, type MemoryEvents } from '@parlour/memory';
import { find } from '../dom';
import { createMemoryView } from './view';

const bus = createEventEmitter<MemoryEvents>();
const game = createMemoryGame({ bus });

createMemoryView(bus, game).mount(find(document, '.game'));
game.start();
