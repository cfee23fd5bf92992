import { createEventEmitter } from '@parlour/bus';
import { createScrambleGame, englishWords, type ScrambleEvents } from '@parlour/scramble';
import { find } from '../dom';
import { createScrambleView } from './view';

const bus = createEventEmitter<ScrambleEvents>();
const game = createScrambleGame({ words: englishWords, wordCount: 10, bus });

createScrambleView(bus, game).mount(find(document, '.game'));
game.start();
