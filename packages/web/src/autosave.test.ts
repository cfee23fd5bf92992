import { createManualClock } from '@parlour/core';
import { createMemoryGame } from '@parlour/memory';
import { createSimonGame } from '@parlour/simon';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { autosave } from './index';

let items, storage;

beforeEach(() => {
  items = new Map();
  storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: vi.fn((key, text) => void items.set(key, text)),
  };
  vi.stubGlobal('localStorage', storage);
});
afterEach(() => vi.unstubAllGlobals());

const stored = () => JSON.parse(items.get('game'));
const fail = () => {
  throw new Error('refused');
};

/** A page with a window, a clock and a game of its own, on the shared storage. */
function openTab({ create = createMemoryGame, prepare, ...options } = {}) {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  const clock = createManualClock();
  const gameErrors = [];
  onTestFinished(() => expect(gameErrors).toEqual([]));
  const game = create({ clock, onError: (error) => gameErrors.push(error) });
  const errors = [];
  const attach = () => autosave(game, { key: 'game', onError: (e) => errors.push(e), ...options });
  prepare?.(game);
  const detach = attach();
  const hide = () => page.dispatchEvent(new Event('pagehide'));
  return { game, clock, errors, attach, detach, hide };
}

function openAndFlip(options) {
  const tab = openTab(options);
  tab.game.start({ seed: 'monday' });
  tab.game.flipCard(0);
  return tab;
}

describe('one tab', () => {
  test('a reload brings the game back, paused, at the instant the page was hidden', () => {
    const first = openAndFlip();
    first.clock.advance(2_345);
    expect(stored().elapsedMs).toBe(2_000);
    first.hide();

    const { game } = openTab();
    expect(game.getSnapshot()).toEqual({ ...first.game.getSnapshot(), status: 'paused' });
    expect(game.save().elapsedMs).toBe(2_345);
  });

  test('a finished game comes back finished', () => {
    const { clock } = openAndFlip({ create: (o) => createMemoryGame({ ...o, timeLimitMs: 500 }) });
    clock.advance(500);
    expect(openTab().game.getSnapshot().status).toBe('lost');
  });

  test('a new game replaces the restored one', () => {
    openAndFlip();
    openTab().game.start({ seed: 'tuesday' });
    expect(stored()).toMatchObject({ seed: 'tuesday', moves: [] });
  });

  test('with a seed, only a save of that seed comes back', () => {
    openAndFlip();
    expect(openTab({ seed: 'monday' }).game.getSnapshot().status).toBe('paused');

    const { game, errors } = openTab({ seed: 'tuesday' });
    expect(game.getSnapshot().status).toBe('idle');
    game.start({ seed: 'tuesday' });
    expect(stored().seed).toBe('tuesday');
    expect([errors, [...items.keys()]]).toEqual([[], ['game']]);
  });

  test('an idle game never erases a save', () => {
    const { game, hide, detach } = openAndFlip();
    game.stop();
    hide();
    detach();
    expect(stored().moves).toHaveLength(1);
  });

  test('detaching stores once more, and nothing after that', () => {
    const { game, clock, hide, detach } = openAndFlip();
    clock.advance(400);
    detach();
    clock.advance(400);
    game.flipCard(1);
    hide();
    detach();
    expect(stored()).toMatchObject({ moves: [[0, 0]], elapsedMs: 400 });
  });

  test('a change costs one write, and restoring costs none', () => {
    openAndFlip().clock.advance(3_000);
    expect(storage.setItem).toHaveBeenCalledTimes(5);
    const { hide, detach } = openTab();
    hide();
    detach();
    expect(storage.setItem).toHaveBeenCalledTimes(5);
  });

  test.each([0, 1])('attaching again leaves a game of %i moves playing', (flips) => {
    const { game, attach, detach } = openTab();
    game.start();
    if (flips) game.flipCard(0);
    const snapshot = game.getSnapshot();
    detach();
    attach();
    expect(game.getSnapshot()).toBe(snapshot);
    game.flipCard(1);
    expect(stored().moves).toHaveLength(flips + 1);
  });

  test('a game started just before attaching gives way to the save', () => {
    openAndFlip();
    const { game } = openTab({ prepare: (game) => game.start() });
    expect(game.save()).toMatchObject({ seed: 'monday', moves: [[0, 0]] });
  });

  test('a game with moves of its own is not replaced by the save', () => {
    openAndFlip();
    const { game } = openTab({
      prepare: (game) => (game.start({ seed: 'own' }), game.flipCard(5)),
    });
    game.flipCard(6);
    expect(stored()).toMatchObject({ seed: 'own', moves: { length: 2 } });
  });

  test('another storage can stand in, with no window at all', () => {
    vi.stubGlobal('localStorage', undefined);
    const game = createMemoryGame({ clock: createManualClock() });
    const detach = autosave(game, { key: 'game', storage });
    game.start({ seed: 'monday' });
    detach();
    expect(stored().seed).toBe('monday');
  });

  test.each([
    [undefined, /key must be/],
    [{ key: 'game', seed: 7 }, /seed must be a string, but got 7/],
    [{ key: 'game', storage: new Map() }, /getItem/],
    [{ key: 'game', onError: 'log' }, /onError must be/],
    [{ key: 'game', store: {} }, /store.*option/],
  ])('the options %j are refused by name', (options, message) => {
    expect(() => autosave(createMemoryGame(), options)).toThrow(message);
  });
});

describe('failing storage', () => {
  test.each([
    ['unreachable', () => Object.defineProperty(globalThis, 'localStorage', { get: fail })],
    ['absent', () => vi.stubGlobal('localStorage', null)],
    ['unreadable', () => (storage.getItem = fail)],
    ['full', () => (storage.setItem = fail)],
  ])('%s storage is reported once and play goes on', (_, breakStorage) => {
    breakStorage();
    const { game, errors, hide, detach } = openAndFlip();
    game.flipCard(1);
    hide();
    detach();
    expect(game.getSnapshot().moves).toBe(1);
    expect(errors).toMatchObject([{ code: 'storage-failed', cause: expect.any(Error) }]);
  });

  test('what could not be stored is stored once there is room', () => {
    const { game, clock } = openAndFlip();
    storage.setItem.mockImplementationOnce(fail);
    game.flipCard(1);
    expect(stored().moves).toHaveLength(1);
    clock.advance(1_000);
    expect(stored().moves).toHaveLength(2);
  });
});

function saveOf(create, changes) {
  const game = create({ clock: createManualClock() });
  game.start({ seed: 'monday' });
  return JSON.stringify({ ...game.save(), ...changes });
}

describe.each([
  ['bad JSON', '{"game":"mem'],
  ['empty text', ''],
  ['null', 'null'],
  ['a newer version', saveOf(createMemoryGame, { version: 99 })],
  ['another game', saveOf(createSimonGame)],
])('a save that is %s', (_, text) => {
  test.each([undefined, 'monday', 'tuesday'])('is reported and kept aside (seed %s)', (seed) => {
    items.set('game', text);
    const { game, errors, attach, detach } = openTab({ seed });
    detach();
    attach();
    expect(game.getSnapshot().status).toBe('idle');
    expect(items.get('game:unreadable')).toBe(text);
    game.start({ seed: 'new' });
    expect(stored().seed).toBe('new');
    expect(errors).toMatchObject([{ code: 'unreadable-save', cause: expect.any(Error) }]);
  });

  test('is not overwritten until it could be kept aside', () => {
    items.set('game', text);
    storage.setItem.mockImplementation((key, value) =>
      key === 'game' ? items.set(key, value) : fail(),
    );
    const { game, errors } = openAndFlip();
    expect(items.get('game')).toBe(text);
    expect(errors.map(({ code }) => code)).toEqual(['unreadable-save', 'storage-failed']);

    storage.setItem.mockReset();
    game.flipCard(1);
    expect([items.get('game:unreadable'), stored().moves.length]).toEqual([text, 2]);
  });

  test('is kept aside too when another tab writes it during play', () => {
    const { game } = openAndFlip();
    items.set('game', text);
    game.flipCard(1);
    expect([items.get('game:unreadable'), stored().moves.length]).toEqual([text, 2]);
  });
});

describe('two tabs', () => {
  test('ticks, pause, resume, restart, pagehide and detach never overwrite a move', () => {
    const mover = openAndFlip();
    const watcher = openTab();
    mover.game.flipCard(1);
    const progress = items.get('game');

    watcher.game.resume();
    watcher.clock.advance(5_000);
    watcher.game.pause();
    watcher.hide();
    watcher.detach();
    const detach = watcher.attach();
    watcher.game.start();
    detach();
    expect(items.get('game')).toBe(progress);
  });

  test("Simon's lights, and the resume that shows them again, never overwrite a press", () => {
    const mover = openTab({ create: createSimonGame });
    mover.game.start();
    mover.clock.advance(1_200);
    const { litPad } = mover.game.getSnapshot();
    const watcher = openTab({ create: createSimonGame });
    mover.clock.advance(300);
    mover.game.press(litPad);
    const progress = items.get('game');

    watcher.game.resume();
    watcher.clock.advance(5_000);
    watcher.hide();
    expect(watcher.game.save().moves).toHaveLength(1);
    expect(items.get('game')).toBe(progress);
  });

  test('the tab that moved last is the one that is stored', () => {
    const first = openAndFlip();
    const second = openTab();
    first.game.flipCard(1);
    second.game.resume();
    second.game.flipCard(2);
    first.clock.advance(3_000);
    first.hide();
    expect(stored().moves.map(([, card]) => card)).toEqual([0, 2]);
  });

  test('a tab that only looked does not keep the other from storing', () => {
    const mover = openAndFlip();
    const watcher = openTab();
    watcher.game.resume();
    watcher.clock.advance(1_000);
    mover.clock.advance(9_000);
    expect(stored().elapsedMs).toBe(9_000);
  });

  test('closing a paused copy does not turn back the time', () => {
    const mover = openAndFlip();
    const watcher = openTab();
    mover.clock.advance(9_000);
    watcher.hide();
    expect(stored().elapsedMs).toBe(9_000);
  });

  test("a new game that nobody played gives way to the other tab's progress", () => {
    const mover = openAndFlip();
    mover.game.pause();
    const other = openTab();
    other.game.start();
    mover.hide();
    other.clock.advance(1_000);
    other.hide();
    expect(stored()).toMatchObject({ seed: 'monday', moves: [[0, 0]] });
  });
});
