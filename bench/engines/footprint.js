import { createManualClock } from '@parlour/core';
import { classicSaves, playScript } from './scripts.js';

const GAMES = 2000;

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Bytes of heap for a half-played game with its clock and subscriber, or of the longest save. */
export async function prepare(contender) {
  const saves = classicSaves(200);
  if (contender === 'save') {
    return () => Math.max(...saves.map((saved) => Buffer.byteLength(JSON.stringify(saved))));
  }

  const { startGame } = await import(`./${contender}.js`);
  const halfPlayed = (_, index) => {
    const { seed, moves } = saves[index % saves.length];
    const held = { clock: createManualClock() };
    held.flipCard = startGame(seed, held.clock, (snapshot) => (held.snapshot = snapshot));
    playScript(moves.slice(0, moves.length >> 1), held.clock, held.flipCard);
    return held;
  };
  const games = Array.from({ length: 200 }, halfPlayed);
  return () => {
    const before = heapUsed();
    games.push(...Array.from({ length: GAMES }, halfPlayed));
    return (heapUsed() - before) / GAMES;
  };
}
