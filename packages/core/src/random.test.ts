import { expect, test } from 'vitest';
import { createRandom, dailySeed, randomSeed } from './index';
import { xoshiro128 } from './random';

const DAY_MS = 86_400_000;

/** Pearson's statistic against equal chances, in standard deviations from what chance gives. */
function unevenness(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const expected = outcomes.length / kinds;
  let sum = (kinds - counts.size) * expected;
  for (const count of counts.values()) sum += (count - expected) ** 2 / expected;
  return Math.abs(sum - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const dailySeeds = times(24_000, (day) =>
  new Date(Date.UTC(2027, 0, 1) + day * DAY_MS).toISOString().slice(0, 10),
);

test('the generator is xoshiro128**', () => {
  expect(times(4, xoshiro128(1, 2, 3, 4))).toEqual([11520, 0, 5927040, 70819200]);
});

test('every order of a shuffle is as likely, within one seed', () => {
  const random = createRandom('one seed');
  expect(
    unevenness(
      times(60_000, () => random.shuffle([1, 2, 3, 4, 5]).join()),
      120,
    ),
  ).toBeLessThan(3.5);
});

test.each([
  ['consecutive daily seeds', dailySeeds],
  ['consecutive numbers', times(24_000, String)],
])('first shuffles are even over %s, and tell nothing of the next', (_, seeds) => {
  const orders = seeds.map((seed) => createRandom(seed).shuffle([1, 2, 3, 4, 5]).join());
  const draws = seeds.map((seed) => createRandom(seed).below(12));
  expect(unevenness(orders, 120)).toBeLessThan(3.5);
  expect(
    unevenness(
      draws.slice(1).map((draw, day) => draw * 12 + draws[day]),
      144,
    ),
  ).toBeLessThan(3.5);
});

test('the seeds above are what dailySeed gives', () => {
  expect(dailySeed({ date: Date.UTC(2027, 0, 1) + 400 * DAY_MS })).toBe(dailySeeds[400]);
});

test('a range that does not divide the generator’s is unbiased', () => {
  // A bare remainder would give the lowest third twice as often as each of the others.
  const random = createRandom('bias');
  expect(
    unevenness(
      times(30_000, () => random.below(3 * 2 ** 29) >>> 24),
      96,
    ),
  ).toBeLessThan(3.5);
});

test('any string is a seed of its own', () => {
  const seeds = ['', '\0', '\0\0', ' ', 'a', 'A', 'ab', 'ba', '🦜', '\ud83e', 'é', 'e\u0301'];
  expect(new Set(seeds.map((seed) => createRandom(seed).below(2 ** 31))).size).toBe(seeds.length);
});

test('random seeds differ, and need no escaping in a URL', () => {
  const seeds = times(100, randomSeed);
  expect(new Set(seeds).size).toBe(100);
  expect(seeds.map(encodeURIComponent)).toEqual(seeds);
});

test('a seed that is no string is refused, since all numbers would draw alike', () => {
  expect(() => createRandom(1)).toThrow(TypeError);
});

test('asking for more items than there are gives them all', () => {
  expect(createRandom('a').shuffle([1, 2, 3], 5)).toEqual(createRandom('a').shuffle([1, 2, 3]));
});
