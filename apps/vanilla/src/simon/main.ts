import { createEventEmitter } from '@parlour/bus';
import { createSimonGame, type SimonEvents } from '@parlour/simon';
import { pauseWhenHidden, playTones } from '@parlour/web';
import { find } from '../dom';
import { createSimonView } from './view';

const bus = createEventEmitter<SimonEvents>();
const game = createSimonGame({ bus });

createSimonView(bus, game).mount(find(document, '.game'));
playTones(game);
pauseWhenHidden(game);
