import { createAudience } from './audience';
import { systemClock } from './clock';
import { expectType } from './errors';
import { checkMethods, optionError, readRecord } from './options';
import type { HostedRules, Play, Rules, RulesState } from './rules';
import { advance, beginRun, playMove, type Run } from './run';
import { checkMoveCount, restoreRun, saveRun, verifySave } from './saves';
import { checkSeed, randomSeed } from './seed';
import type { Game, GameSnapshot, GameStatus, HostOptions } from './types';

/** A verb, a lifecycle call or a wake-up. It says whether it changed the game. */
type Step = () => boolean;

/**
 * Makes a whole game out of its rules: lifecycle, time, events, snapshots and saves.
 * `createVerbs` gives the game's own methods, which hand their moves to `play`. Not yet stable.
 */
export function createGame<
  Config,
  Deal,
  State extends RulesState,
  Snapshot extends GameSnapshot,
  Events,
  Verbs extends object,
>(
  gameRules: Rules<Config, Deal, State, Snapshot, Events>,
  options: HostOptions<Events>,
  createVerbs: (play: Play) => Verbs,
): Game<Snapshot, Events> & Readonly<Verbs> {
  const rules: HostedRules<Snapshot, Events> = gameRules;
  const config = rules.readOptions(readRecord('options', options));
  const { bus, clock = systemClock, onError } = options;
  checkMethods('bus', bus, ['emit']);
  checkMethods('clock', clock, ['now', 'after']);
  if (onError !== undefined && typeof onError !== 'function') {
    throw optionError('onError', onError, 'a function');
  }

  const audience = createAudience(options, getSnapshot);
  /** Steps asked for by listeners, which wait for the current one to be delivered. */
  const queue: Step[] = [];
  let isBusy = false;
  let run: Run<Snapshot, Events> | undefined;
  let runCount = 0;
  let isPaused = false;
  let snapshot: Snapshot | undefined;
  let idleSnapshot: Snapshot | undefined;
  /** What the clock read when game time was `run.time`. */
  let reading = 0;
  /** The game time that the one timer is set for. */
  let wakeAt = Infinity;
  let cancelTimer: (() => void) | undefined;

  function status(): GameStatus {
    return run ? (run.state.ending?.status ?? (isPaused ? 'paused' : 'playing')) : 'idle';
  }

  function getSnapshot(): Snapshot {
    if (!runCount) return getIdleSnapshot();
    return (snapshot ??= run ? rules.view(run.state, status()) : rules.idleView(config));
  }

  function getIdleSnapshot(): Snapshot {
    return (idleSnapshot ??= rules.idleView(config));
  }

  function gameTime({ time }: Run<Snapshot, Events>, now: number): number {
    return status() === 'playing' && now > reading ? time + now - reading : time;
  }

  /** Reads the clock, and settles what has fallen due. */
  function catchUp(): boolean {
    if (!run) return false;
    const now = Math.floor(clock.now());
    const time = gameTime(run, now);
    reading = now;
    return advance(run, time, audience.emit);
  }

  function setTimer(deadline: number): void {
    if (deadline === wakeAt) return;
    wakeAt = deadline;
    cancelTimer?.();
    cancelTimer = run && deadline < Infinity ? clock.after(deadline - run.time, wake) : undefined;
  }

  function wake(): void {
    cancelTimer = undefined;
    wakeAt = Infinity;
    perform(catchUp);
  }

  function perform(first: Step): void {
    if (isBusy) return void queue.push(first);
    isBusy = true;
    try {
      for (let step: Step | undefined = first; step; step = queue.shift()) {
        const hasChanged = step();
        setTimer(run && status() === 'playing' ? rules.deadline(run.state) : Infinity);
        if (hasChanged) {
          snapshot = undefined;
          audience.publish();
        }
      }
    } finally {
      isBusy = false;
    }
  }

  /** Drops the current run as it stands: what was overdue in it never happens. */
  function replaceRun(next: Run<Snapshot, Events> | undefined, startsPaused: boolean): true {
    setTimer(Infinity);
    run = next;
    runCount++;
    isPaused = startsPaused;
    reading = Math.floor(clock.now());
    return true;
  }

  function interrupt(): void {
    if (run) rules.interrupt?.(run.state, audience.emit);
  }

  const game: Game<Snapshot, Events> = {
    on: (name, listener, listenOptions) => audience.events().on(name, listener, listenOptions),
    once: (name, listener, listenOptions) => audience.events().once(name, listener, listenOptions),
    onAny: (listener, listenOptions) => audience.events().onAny(listener, listenOptions),
    off: (name, listener) => audience.events().off(name, listener),
    getSnapshot,
    getIdleSnapshot,
    getRun: () => runCount,
    subscribe(subscriber) {
      const unsubscribe = audience.subscribe(subscriber);
      const greet: Step = () => {
        audience.greet(subscriber);
        return false;
      };
      if (isBusy) greet();
      else perform(greet);
      return unsubscribe;
    },
    start(startOptions = {}) {
      expectType('The argument of start', startOptions, 'object');
      const { seed = randomSeed() } = startOptions;
      checkSeed(seed);
      perform(() => {
        interrupt();
        return replaceRun(beginRun(rules, seed, rules.deal(config, seed), audience.emit), false);
      });
    },
    pause: () =>
      perform(() => {
        const hasChanged = catchUp();
        if (status() !== 'playing') return hasChanged;
        interrupt();
        isPaused = true;
        return true;
      }),
    resume: () =>
      perform(() => {
        if (!run || !isPaused) return false;
        catchUp();
        isPaused = false;
        if (rules.resumeMove !== undefined) playMove(run, rules.resumeMove, audience.emit);
        return true;
      }),
    stop: () =>
      perform(() => {
        interrupt();
        return run !== undefined && replaceRun(undefined, false);
      }),
    save: () => (run ? saveRun(run, gameTime(run, Math.floor(clock.now()))) : null),
    restore(saved) {
      const restored = restoreRun(rules, saved);
      rules.interrupt?.(restored.state, undefined);
      perform(() => replaceRun(restored, !restored.state.ending));
    },
    verify(saved, verifyOptions) {
      expectType('seed', verifyOptions?.seed, 'string');
      return verifySave(rules, config, verifyOptions.seed, saved);
    },
  };

  const play: Play = (move, player) => {
    if (run && !run.state.ending) checkMoveCount(run.moves.length + 1);
    perform(() => {
      const hasChanged = catchUp();
      return (!!run && !isPaused && playMove(run, move, audience.emit, player)) || hasChanged;
    });
  };

  return Object.freeze(Object.assign(game, createVerbs(play)));
}
