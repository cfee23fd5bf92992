// Saves, links and daily games depend on every bit that this file produces.

import { expectType } from './errors';

/** A stream of random choices that depends on its seed alone. */
export interface Random {
  /** A whole number from 0 to `bound` - 1, each as likely. `bound` is from 1 to 2³¹. */
  below(bound: number): number;
  /** A new array of up to `count` of the `items`, all by default, in random order. */
  shuffle<Item>(items: readonly Item[], count?: number): Item[];
}

const rotate = (bits: number, by: number): number => (bits << by) | (bits >>> (32 - by));

/** xoshiro128**, by Blackman and Vigna. Each call gives 32 bits, as a signed integer. */
export function xoshiro128(a: number, b: number, c: number, d: number): () => number {
  return () => {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9);
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotate(d, 11);
    return result;
  };
}

/** Stirs the seed into 128 bits, a code unit at a time. Eight blank rounds spread the last ones. */
function generatorFor(seed: string): () => number {
  let a = 1;
  let b = 2;
  let c = 3;
  let d = seed.length;
  for (let index = 0; index < seed.length + 8; index++) {
    let word = ((a ^ seed.charCodeAt(index)) + d) | 0;
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    a = b;
    b = c;
    c = d;
    d = word ^ (word >>> 16);
  }
  return xoshiro128(a, b, c, d);
}

/** The same choices for the same seed, on every runtime and in every release. Not for secrets. */
export function createRandom(seed: string): Random {
  expectType('seed', seed, 'string');
  const next = generatorFor(seed);

  function below(bound: number): number {
    for (;;) {
      const bits = next() >>> 1;
      const value = bits % bound;
      // The last, partial run of `bound` numbers would favour low values.
      if (!(bits - value > 2 ** 31 - bound)) return value;
    }
  }

  function shuffle<Item>(items: readonly Item[], count = items.length): Item[] {
    // Fisher–Yates that notes only the places it disturbs, so a few from a long list come quickly.
    const moved: number[] = [];
    const drawn: Item[] = [];
    for (let place = 0; place < Math.min(count, items.length); place++) {
      const pick = place + below(items.length - place);
      drawn.push(items[moved[pick] ?? pick] as Item);
      moved[pick] = moved[place] ?? place;
    }
    return drawn;
  }

  return Object.freeze({ below, shuffle });
}
