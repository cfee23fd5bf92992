import { createEventEmitter, type EventEmitter } from '@parlour/bus';
import { systemClock } from './clock';
import { checkLength, expectType, fail } from './errors';
import { checkFunction, readRecord, rejectUnknown } from './options';
import type { Emit, HostedRules, Play, Rules, RulesState } from './rules';
import { advance, beginRun, MAX_MOVES, playMove, type Run } from './run';
import { loadRun, saveRun } from './saves';
import { checkSeed, randomSeed } from './seed';
import type { Game, GameSnapshot, HostOptions, SaveErrorCode } from './types';

/** A verb, a lifecycle call or a wake-up. It returns `true` if it changed the game. */
type Step = () => boolean | void;

/**
 * Makes a whole game out of its rules: lifecycle, time, events, snapshots and saves.
 * `createVerbs` gives the game's own methods, which hand their moves to `play`. Not yet stable.
 */
export function createGame<
  Config,
  State extends RulesState,
  Snapshot extends GameSnapshot,
  Events,
  Verbs extends object,
>(
  gameRules: Rules<Config, State, Snapshot, Events>,
  options: HostOptions<Events>,
  createVerbs: (play: Play) => Verbs,
): Game<Snapshot, Events> & Readonly<Verbs> {
  const rules: HostedRules<Snapshot, Events> = gameRules;
  const config = rules.readOptions(readRecord('options', options));
  const { bus, clock = systemClock, onError } = options;
  checkFunction('clock.now', clock?.now);
  checkFunction('clock.after', clock.after);
  if (onError !== undefined) checkFunction('onError', onError);

  /** Events wait here until their step is applied whole. */
  const outbox: [keyof Events, Events[keyof Events]][] = [];
  /** Steps that listeners ask for wait here until the current one is delivered. */
  const queue: Step[] = [];
  // No event or snapshot is built until somebody listens or subscribes.
  let emit: Emit<Events>;
  let listeners: EventEmitter<Events> | undefined;
  let subscribers: EventEmitter<{ subscribe: Snapshot; snapshot: Snapshot }> | undefined;
  let snapshot: Snapshot | undefined;
  let idleSnapshot: Snapshot | undefined;
  let run: Run<Events> | undefined;
  let runCount = 0;
  let isBusy = false;
  let isPaused = false;
  /** What the clock read when game time was `run.time`. */
  let reading = 0;
  /** The game time that the one timer is set for, or -1 when it needs setting afresh. */
  let wakeAt = -1;
  let cancelTimer: (() => void) | undefined;

  function events(): EventEmitter<Events> {
    emit ??= (name, payload) => outbox.push([name, payload]);
    return (listeners ??= createEventEmitter({ onError }));
  }

  function getSnapshot(): Snapshot {
    return (snapshot ??= run
      ? rules.view(run.state, run.state.ending?.status ?? (isPaused ? 'paused' : 'playing'))
      : rules.view(rules.setUp(config), 'idle'));
  }

  function isPlaying({ state }: Run<Events>): boolean {
    return !isPaused && !state.ending;
  }

  function gameTime(current: Run<Events>, now: number): number {
    return current.time + (isPlaying(current) && now > reading ? now - reading : 0);
  }

  /** Reads the clock, and settles what has fallen due. */
  function catchUp(): boolean | undefined {
    const now = Math.floor(clock.now());
    const hasChanged = run && advance(run, gameTime(run, now), emit);
    reading = now;
    return hasChanged;
  }

  function wake(): void {
    wakeAt = -1;
    perform(catchUp);
  }

  function perform(first: Step): void {
    if (isBusy) return void queue.push(first);
    isBusy = true;
    try {
      for (let step: Step | undefined = first; step; step = queue.shift()) {
        const hasChanged = step();
        const deadline = run && isPlaying(run) ? rules.deadline(run.state) : Infinity;
        if (deadline !== wakeAt) {
          wakeAt = deadline;
          cancelTimer?.();
          cancelTimer =
            run && deadline < Infinity ? clock.after(deadline - run.time, wake) : undefined;
        }
        if (!hasChanged) continue;
        snapshot = undefined;
        for (let event; (event = outbox.shift());) listeners?.emit(event[0], event[1]);
        subscribers?.emit('snapshot', getSnapshot());
      }
    } finally {
      isBusy = false;
    }
  }

  /** Drops the current run as it stands: what was overdue in it never happens. */
  function replaceRun(next: Run<Events> | undefined, startsPaused = false): true {
    run = next;
    runCount++;
    isPaused = startsPaused;
    reading = Math.floor(clock.now());
    wakeAt = -1;
    return true;
  }

  function interrupt(): void {
    if (run) rules.interrupt?.(run.state, emit);
  }

  const game: Game<Snapshot, Events> = {
    on: (...args) => events().on(...args),
    once: (...args) => events().once(...args),
    onAny: (...args) => events().onAny(...args),
    off: (...args) => events().off(...args),
    getSnapshot,
    getIdleSnapshot: () => (idleSnapshot ??= rules.view(rules.setUp(config), 'idle')),
    getRun: () => runCount,
    subscribe(subscriber) {
      subscribers ??= createEventEmitter({ onError });
      // The first call goes through the bus too, so that an error goes where a later one would.
      const greet: Step = () => subscribers?.emit('subscribe', getSnapshot());
      const unsubscribe = subscribers.on('snapshot', subscriber);
      subscribers.once('subscribe', subscriber);
      if (isBusy) greet();
      else perform(greet);
      return unsubscribe;
    },
    start(startOptions = {}) {
      expectType('options', startOptions, 'object');
      const { seed = randomSeed() } = startOptions;
      checkSeed(seed);
      rejectUnknown(startOptions, { seed }, []);
      perform(() => {
        interrupt();
        return replaceRun(beginRun(rules, seed, rules.deal(config, seed), emit));
      });
    },
    pause: () =>
      perform(() => {
        const hasChanged = catchUp();
        if (!run || !isPlaying(run)) return hasChanged;
        interrupt();
        return (isPaused = true);
      }),
    resume: () =>
      perform(() => {
        if (!run || !isPaused) return;
        catchUp();
        isPaused = false;
        if (rules.resumeMove !== undefined) playMove(run, rules.resumeMove, emit);
        return true;
      }),
    stop: () =>
      perform(() => {
        interrupt();
        return run && replaceRun(undefined);
      }),
    save: () => (run ? saveRun(run, gameTime(run, Math.floor(clock.now()))) : null),
    restore(saved) {
      const restored = loadRun(rules, saved);
      rules.interrupt?.(restored.state, undefined);
      perform(() => replaceRun(restored, !restored.state.ending));
    },
    verify(saved, verifyOptions) {
      const seed = verifyOptions?.seed;
      expectType('seed', seed, 'string');
      try {
        const { state, time } = loadRun(rules, saved, config, seed);
        if (!state.ending) fail('unfinished', "The save's game is not over");
        return { ok: true, snapshot: rules.view(state, state.ending.status), elapsedMs: time };
      } catch (error) {
        const { code, message } = error as { code: SaveErrorCode; message: string };
        return { ok: false, code, message };
      }
    },
  };

  const play: Play = (move, player) => {
    if (run && isPlaying(run)) checkLength('moves', run.moves.length + 1, MAX_MOVES);
    perform(() => {
      const hasChanged = catchUp();
      return (run && !isPaused && playMove(run, move, emit, player)) || hasChanged;
    });
  };

  if (bus !== undefined) {
    checkFunction('bus.emit', bus?.emit);
    // As a listener, so that another library's emitter that throws cannot break the game.
    game.onAny((name, payload) => bus.emit(name, payload));
  }
  return Object.freeze(Object.assign(game, createVerbs(play)));
}
