import { createRandom } from '@parlour/core';
import { EMITTERS } from './emitters.js';

const NAMES = ['started', 'flipped', 'moved', 'matched', 'missed', 'won', 'tick'];

/** Rotates over 7 names with 2 listeners each. All 14 bodies differ, so that none is inlined away. */
function emitWork({ emitter, on }, count, isAsync) {
  let sum = 0;
  // prettier-ignore
  const listeners = [
    (n) => { sum = (sum + n) | 0; }, (n) => { sum ^= n; },
    (n) => { sum = (sum - n) | 0; }, (n) => { sum ^= n << 1; },
    (n) => { sum = (sum + 2 * n) | 0; }, (n) => { sum ^= n >> 1; },
    (n) => { sum = (sum + 3 * n) | 0; }, (n) => { sum ^= n << 2; },
    (n) => { sum = (sum + (n & 7)) | 0; }, (n) => { sum ^= n >> 2; },
    (n) => { sum = (sum + (n | 1)) | 0; }, (n) => { sum ^= n << 3; },
    (n) => { sum = (sum + 5 * n) | 0; }, (n) => { sum ^= ~n; },
  ];
  listeners.forEach((listener, index) => on(NAMES[index >> 1], listener));
  if (isAsync) {
    return async () => {
      sum = 0;
      for (let n = 0; n < count; n++) await emitter.emit(NAMES[n % 7], n);
      return sum;
    };
  }
  return () => {
    sum = 0;
    for (let n = 0; n < count; n++) emitter.emit(NAMES[n % 7], n);
    return sum;
  };
}

/** Unsubscribes and resubscribes at random. One emit at the end checks that each is there once. */
function churnWork({ emitter, on }, count, size) {
  let sum = 0;
  const listeners = Array.from({ length: size }, (_, index) => () => void (sum += index + 1));
  const unsubscribes = listeners.map((listener) => on('change', listener));
  const random = createRandom('churn');
  const picks = Array.from({ length: count }, () => random.below(size));
  return async () => {
    for (const pick of picks) {
      unsubscribes[pick]();
      unsubscribes[pick] = on('change', listeners[pick]);
    }
    sum = 0;
    await emitter.emit('change', 0);
    return sum - (size * (size + 1)) / 2;
  };
}

/** Ends `count` subscriptions in random order, on as many emitters of `size` listeners as it takes. */
async function unsubscribeWork(contender, count, size) {
  const subjects = await Promise.all(Array.from({ length: count / size }, EMITTERS[contender]));
  const order = createRandom('unsubscribe').shuffle([...Array(count).keys()]);
  let heard = 0;
  let unsubscribes;
  const work = () => {
    for (const index of order) unsubscribes[index]();
    subjects[0].emitter.emit('change', 0);
    return heard;
  };
  work.before = () => {
    unsubscribes = order.map((_, index) =>
      subjects[Math.floor(index / size)].on('change', () => heard++),
    );
  };
  return work;
}

export async function prepare(contender, kind, count, size) {
  if (kind === 'unsubscribe') return unsubscribeWork(contender, count, size);
  const subject = await EMITTERS[contender]();
  return kind === 'emit'
    ? emitWork(subject, count, contender === 'emittery')
    : churnWork(subject, count, size);
}
