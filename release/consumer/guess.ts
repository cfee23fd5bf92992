// Higher or lower: a game on the bus and nothing else.
import { createEventEmitter, waitFor } from '@parlour/bus';

const SECRET = 37;
const bus = createEventEmitter<{ guess: number; higher: number; lower: number; found: number }>();
bus.on('guess', (n) => bus.emit(n < SECRET ? 'higher' : n > SECRET ? 'lower' : 'found', n));

let [low, high] = [0, 100];
const guessBetween = (from: number, to: number): void => {
  [low, high] = [from, to];
  bus.emit('guess', (low + high) >> 1);
};
bus.on('higher', (n) => guessBetween(n, high));
bus.on('lower', (n) => guessBetween(low, n));

const found = waitFor(bus, 'found');
guessBetween(low, high);
console.log(`found ${await found}`);
