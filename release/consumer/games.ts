import { createEventEmitter } from '@parlour/bus';
import { createManualClock } from '@parlour/core';
import { createScrambleGame, englishWords } from '@parlour/scramble';
import { createSimonGame, type ClassicPad, type SimonEvents } from '@parlour/simon';
import { playMemory } from './memory.js';

const lettersOf = (tiles: Iterable<string>): string => [...tiles].sort().join('');

function playScramble(): string {
  const words = englishWords.map((entry) => (typeof entry === 'string' ? entry : entry.word));
  const game = createScrambleGame({ words: englishWords, wordCount: 5 });
  game.on('scramble:wordPresented', ({ tiles }) => {
    game.guess(words.find((word) => lettersOf(word) === lettersOf(tiles)) ?? '');
  });
  game.start();
  const { status, points } = game.getSnapshot();
  return `scramble: ${status} with ${points} points`;
}

function playSimon(): string {
  const bus = createEventEmitter<SimonEvents>();
  const clock = createManualClock();
  const game = createSimonGame({ winLevel: 5, bus, clock });
  const shown: ClassicPad[] = [];
  bus.on('simon:padLit', ({ pad }) => shown.push(pad));
  bus.on('simon:turnStarted', () => shown.splice(0).forEach(game.press));
  game.start();
  clock.advance(60_000);
  const { status, score } = game.getSnapshot();
  return `simon: ${status} with ${score} rounds`;
}

/** Plays each game to its end. */
export const playAll = (): string => [playMemory(), playScramble(), playSimon()].join('; ');
