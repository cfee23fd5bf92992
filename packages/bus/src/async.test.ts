import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import { createEventEmitter, stream, waitFor } from './index';

function setUp() {
  const bus = createEventEmitter();
  const controller = new AbortController();
  const { signal } = controller;
  const leftovers = () => bus.listenerCount('ping') + getEventListeners(signal, 'abort').length;
  return { bus, controller, signal, leftovers };
}

async function collect(iterable) {
  const values = [];
  for await (const value of iterable) values.push(value);
  return values;
}

describe('waitFor', () => {
  test('resolves with the next payload, and leaves nothing behind', async () => {
    const { bus, signal, leftovers } = setUp();
    const waiting = waitFor(bus, 'ping', { signal });
    bus.emit('ping', 1);
    bus.emit('ping', 2);
    expect([await waiting, leftovers()]).toEqual([1, 0]);
  });

  test('rejects with the reason of an abort, whether it comes before or after', async () => {
    const { bus, controller, signal, leftovers } = setUp();
    const waiting = waitFor(bus, 'ping', { signal });
    controller.abort('enough');
    await expect(waiting).rejects.toBe('enough');
    await expect(waitFor(bus, 'ping', { signal })).rejects.toBe('enough');
    expect(leftovers()).toBe(0);
  });
});

describe('stream', () => {
  test('buffers in order from the call on, and ends after its buffer on abort', async () => {
    const { bus, controller, signal, leftovers } = setUp();
    const pings = stream(bus, 'ping', { signal });
    for (const value of [1, undefined, 3]) bus.emit('ping', value);
    controller.abort();
    bus.emit('ping', 4);
    expect([await collect(pings), leftovers()]).toEqual([[1, undefined, 3], 0]);
  });

  test('ends on break', async () => {
    const { bus, signal, leftovers } = setUp();
    const pings = stream(bus, 'ping', { signal });
    setTimeout(() => [1, 2].forEach((value) => bus.emit('ping', value)));
    for await (const value of pings) if (value === 1) break;
    expect([(await pings.next()).done, leftovers()]).toEqual([true, 0]);
  });

  test('answers overlapping reads in order, and an abort releases those still waiting', async () => {
    const { bus, controller, signal } = setUp();
    const pings = stream(bus, 'ping', { signal });
    const reads = [pings.next(), pings.next(), pings.next()];
    bus.emit('ping', 1);
    bus.emit('ping', 2);
    controller.abort();
    expect(await Promise.all(reads)).toEqual([
      { done: false, value: 1 },
      { done: false, value: 2 },
      { done: true, value: undefined },
    ]);
  });

  test('is empty with a signal that has already aborted', async () => {
    const { bus, controller, signal, leftovers } = setUp();
    controller.abort();
    expect([await collect(stream(bus, 'ping', { signal })), leftovers()]).toEqual([[], 0]);
  });
});
