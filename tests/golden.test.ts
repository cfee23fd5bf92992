// The files in golden-v1 are a promise to users: saves that they hold, and deals that their links
// and daily games name. Never regenerate them. A new format gets a folder of its own.

import { readFileSync } from 'node:fs';
import { createMemoryGame } from '@parlour/memory';
import { createScrambleGame, englishWords } from '@parlour/scramble';
import { createSimonGame } from '@parlour/simon';
import { describe, expect, test } from 'vitest';
import { ENGINES } from './engines';
import { setUp, started } from './table';

/** What a player meets in the game that a seed deals. */
const DEALS = {
  memory(options, seed) {
    const { game } = started(createMemoryGame, { ...options, exposeSymbols: true }, seed);
    return game
      .getSnapshot()
      .cards.map(({ symbol, side }) => symbol + (side ?? ''))
      .join(' ');
  },
  scramble(options, seed) {
    const { game, heard } = started(
      createScrambleGame,
      { words: englishWords, ...options, maxPasses: null },
      seed,
    );
    while (game.getSnapshot().status === 'playing') game.pass();
    const scrambles = heard('scramble:wordPresented').map(({ tiles }) => tiles.join(''));
    return heard('scramble:wordPassed')
      .map(({ word }, index) => `${word}=${scrambles[index]}`)
      .join(' ');
  },
  simon(options, seed) {
    const { game, clock, heard } = started(
      createSimonGame,
      { ...options, playback: 'newest' },
      seed,
    );
    const sequence = () => heard('simon:padLit').map(({ pad }) => pad);
    while (sequence().length < 16) {
      clock.advance(2000);
      sequence().forEach((pad) => game.press(pad));
    }
    return sequence().join(' ');
  },
};

describe.each(Object.keys(ENGINES))('%s, format version 1', (name) => {
  const { create } = ENGINES[name];
  const golden = JSON.parse(
    readFileSync(new URL(`golden-v1/${name}.json`, import.meta.url), 'utf8'),
  );

  test.each(golden.deals)('the seed $seed deals as it always has', ({ options, seed, deal }) => {
    expect(DEALS[name](options, seed)).toBe(deal);
  });

  test.each(golden.saves)('a game saved $when opens whole', ({ options, saved, snapshot }) => {
    const { game } = setUp(create);
    game.restore(saved);
    expect([game.getSnapshot(), game.save()]).toEqual([snapshot, saved]);
    expect(create(options).verify(saved, { seed: saved.seed })).toMatchObject(
      snapshot.endReason ? { ok: true, snapshot } : { code: 'unfinished' },
    );
  });
});
