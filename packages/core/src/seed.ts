import { checkLength, expectType } from './errors';

/** The longest seed, in UTF-16 code units. */
export const MAX_SEED_LENGTH = 1000;

/** Throws unless `seed` is a string within the limit. */
export function checkSeed(seed: unknown): asserts seed is string {
  expectType('seed', seed, 'string');
  checkLength('seed', (seed as string).length, MAX_SEED_LENGTH);
}

/** A seed of 128 unguessable bits, safe in a URL. */
export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
