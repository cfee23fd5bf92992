import { createGame } from './memory.js';

const game = createGame();
game.start({ seed: 'handed over' });
[0, 1, 2].forEach((cardId) => game.flipCard(cardId));
game.pause();
console.log(JSON.stringify({ saved: game.save(), snapshot: game.getSnapshot() }));
