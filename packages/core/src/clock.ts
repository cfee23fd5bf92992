import { mustBe } from './errors';
import type { Clock } from './types';

/** Real time. It is monotonic, so setting the device's date does not disturb a game. */
export const systemClock: Clock = /* @__PURE__ */ Object.freeze<Clock>({
  now: () => performance.now(),
  after(ms, callback) {
    // setTimeout fires at once for a longer delay. A game that is woken early sleeps again.
    const timer = setTimeout(callback, Math.min(ms, 2 ** 31 - 1));
    return () => clearTimeout(timer);
  },
});

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** Moves time on by `ms`, stopping to run each timer at its own deadline. */
  advance(ms: number): void;
  /** How many timers are waiting. */
  pendingTimers(): number;
}

/** Creates a clock for tests and simulations. It starts at 0. */
export function createManualClock(): ManualClock {
  /** The next one due is last. */
  const timers: { at: number; callback: () => void }[] = [];
  let time = 0;

  return Object.freeze<ManualClock>({
    now: () => time,
    after(ms, callback) {
      const timer = { at: time + (ms > 0 ? ms : 0), callback };
      let place = timers.length;
      for (let sooner; place && (sooner = timers[place - 1]) && sooner.at <= timer.at; place--) {
        timers[place] = sooner;
      }
      timers[place] = timer;
      return () => {
        if (timers.at(-1) === timer) timers.pop();
        else if (timers.includes(timer)) timers.splice(timers.indexOf(timer), 1);
      };
    },
    advance(ms) {
      if (!Number.isFinite(ms) || ms < 0) {
        throw new TypeError(mustBe('ms', ms, 'a finite number from 0 up'));
      }
      const end = time + ms;
      for (let timer; (timer = timers.at(-1)) && timer.at <= end;) {
        timers.pop();
        time = timer.at;
        timer.callback();
      }
      // A callback may have advanced the clock further itself.
      time = Math.max(time, end);
    },
    pendingTimers: () => timers.length,
  });
}
