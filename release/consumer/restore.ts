import { check } from './check.js';
import { createGame, finishMemory } from './memory.js';

declare const process: { argv: [node: string, script: string, handover: string] };
const { saved, snapshot } = JSON.parse(process.argv[2]);

const game = createGame();
game.restore(saved);
check(JSON.stringify(game.getSnapshot()) === JSON.stringify(snapshot), 'the same board');
game.resume();
finishMemory(game);

const verdicts = [game.save(), saved].map((save) =>
  createGame().verify(save, { seed: 'handed over' }),
);
console.log(
  verdicts.map((verdict) => (verdict.ok ? verdict.snapshot.status : verdict.code)).join(),
);
