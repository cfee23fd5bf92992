import { afterEach, describe, expect, test, vi } from 'vitest';
import { ENGINES, playOut } from './engines';
import { setUp, viaJson } from './table';

afterEach(() => vi.restoreAllMocks());

/** Overwrites all that can be overwritten, at any depth. */
function scribble(value) {
  if (Object(value) !== value) return;
  for (const key of Object.keys(value)) {
    scribble(value[key]);
    Reflect.set(value, key, 'scribbled');
  }
}

describe.each(Object.entries(ENGINES))('%s', (_, engine) => {
  test('creating a game reads no clock, sets no timer and draws nothing at random', () => {
    const clock = { now: vi.fn(), after: vi.fn() };
    const spies = [
      vi.spyOn(crypto, 'getRandomValues'),
      vi.spyOn(Math, 'random'),
      clock.now,
      clock.after,
    ];
    const game = engine.create({ clock });
    game.subscribe(() => {});
    expect([game.getSnapshot().status, game.save(), Object.isFrozen(game)]).toEqual([
      'idle',
      null,
      true,
    ]);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });

  test('stop returns to the idle snapshot, with no timer, and the game starts again on a fresh seed', () => {
    const { game, clock } = playOut(engine, engine.timed, 3);
    game.stop();
    expect([game.getSnapshot(), clock.pendingTimers()]).toEqual([
      engine.create(engine.timed).getSnapshot(),
      0,
    ]);
    const seeds = [0, 1].map(() => (game.start(), game.save().seed));
    expect(new Set([...seeds, 'seed']).size).toBe(3);
  });

  test('a mistyped seed option is refused, so that no random game stands in for the one meant', () => {
    const game = engine.create({});
    expect(() => game.start({ sead: 'belize' })).toThrow(
      'sead: "belize" is not an option. Use seed',
    );
    expect(game.getSnapshot().status).toBe('idle');
    expect(() => game.verify({})).toThrow('seed must be of type string, but got undefined');
  });

  test('no snapshot or event holds the seed', () => {
    const { game, events } = playOut(engine);
    expect(JSON.stringify([events, game.getSnapshot()])).not.toContain('seed');
  });

  test('writing to snapshots, payloads and saves changes no game', () => {
    const record = (vandalise) => {
      const seen = [];
      const note = (value) => {
        seen.push(viaJson(value));
        vandalise(value);
      };
      const { game, clock } = setUp(engine.create, engine.classic);
      const script = playOut(engine).game.save();
      game.onAny((_, payload) => note(payload));
      game.subscribe((snapshot) => [snapshot, game.save()].forEach(note));
      game.start({ seed: 'seed' });
      for (const count of script.moves.keys()) {
        const saved = viaJson({
          ...script,
          moves: script.moves.slice(0, count),
          elapsedMs: script.moves[count][0],
        });
        game.restore(saved);
        vandalise(saved);
        game.resume();
        for (const ms of [0, 0, 2000]) {
          clock.advance(ms);
          game.flipCard?.(count % 36);
          game.press?.('red');
          game.revealLetter?.();
          game.pass?.();
        }
      }
      game.stop();
      return seen;
    };
    expect(record(scribble)).toEqual(record(() => {}));
  });
});
