/** The seconds left of a time limit, rounded up so that 0 means over; `null` with no limit. */
export function secondsLeft(limitMs: number | null, now: number): number | null {
  return limitMs === null ? null : Math.ceil((limitMs - now) / 1000);
}

/** When `secondsLeft` next drops, which the last time is at the limit itself. */
export function nextCountdown(limitMs: number | null, now: number): number {
  return limitMs === null ? Infinity : now + ((limitMs - now) % 1000 || 1000);
}

/** What is left of an allowance; `null` with no limit. */
export function remaining(limit: number | null, used: number): number | null {
  return limit === null ? null : limit - used;
}
