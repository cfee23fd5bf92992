import { createManualClock } from '@parlour/core';
import { createMemoryGame } from '@parlour/memory';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pauseWhenHidden } from './index';

let clock, game, detach;

beforeEach(() => {
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  clock = createManualClock();
  game = createMemoryGame({ clock });
  detach = pauseWhenHidden(game);
});
afterEach(() => vi.unstubAllGlobals());

function setHidden(hidden) {
  Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));
}

const STEPS = {
  hide: () => setHidden(true),
  show: () => setHidden(false),
  start: () => game.start(),
  pause: () => game.pause(),
  resume: () => game.resume(),
  stop: () => game.stop(),
  flip: () => game.flipCard(0),
  restore: () => game.restore(game.save()),
  detach: () => detach(),
  attach: () => (detach = pauseWhenHidden(game)),
};

test.each([
  ['start hide', 'paused'],
  ['start hide show', 'playing'],
  ['start hide hide flip show', 'playing'],
  ['hide show', 'idle'],
  ['start pause hide show', 'paused'],
  ['start hide show pause hide show', 'paused'],
  ['hide start', 'paused'],
  ['hide start show', 'playing'],
  ['start hide start', 'paused'],
  ['start hide start show', 'playing'],
  ['start pause hide resume', 'paused'],
  ['start pause hide resume show', 'playing'],
  ['start hide restore show', 'paused'],
  ['start hide stop show', 'idle'],
  ['start detach hide', 'playing'],
  ['detach hide start', 'playing'],
  ['start hide detach show', 'paused'],
  ['start detach hide attach', 'paused'],
  ['start hide detach attach show', 'playing'],
  ['start hide detach show resume pause attach', 'paused'],
])('after "%s" the game is %s', (steps, status) => {
  for (const step of steps.split(' ')) STEPS[step]();
  expect(game.getSnapshot().status).toBe(status);
});

test('time in a hidden tab does not count', () => {
  game.start();
  clock.advance(1_500);
  setHidden(true);
  clock.advance(60_000);
  setHidden(false);
  expect(game.save().elapsedMs).toBe(1_500);
});

test('a restore that is queued ahead of the pause stays paused', () => {
  game.start();
  const saved = game.save();
  setHidden(true);
  game.once('game:started', () => game.restore(saved));
  game.start();
  setHidden(false);
  expect(game.getSnapshot().status).toBe('paused');
});

test('on a server it does nothing', () => {
  detach();
  vi.unstubAllGlobals();
  game.start();
  pauseWhenHidden(game)();
  expect(game.getSnapshot().status).toBe('playing');
});
