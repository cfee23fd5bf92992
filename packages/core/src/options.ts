import { describe, gameError } from './errors';
import { isRecord, isWhole } from './json';
import type { Unchecked } from './rules';
import type { GameError } from './types';

const HOST_OPTIONS = ['bus', 'clock', 'onError'];

/** The `invalid-option` error, which names the option, its value and what is allowed. */
export function optionError(name: string, value: unknown, allowed: string): GameError {
  return gameError('invalid-option', `${name} must be ${allowed}, but got ${describe(value)}`);
}

/** Throws if `given` has a key that is neither in `known` nor among `others`. Returns `known`. */
export function rejectUnknown<Known extends object>(
  given: Unchecked,
  known: Known,
  others: readonly string[] = HOST_OPTIONS,
): Known {
  for (const name in given) {
    if (!others.includes(name) && !Object.hasOwn(known, name)) {
      const allowed = [...Object.keys(known), ...others].join(', ');
      throw gameError(
        'invalid-option',
        `Unknown option ${describe(name)}, set to ${describe(given[name])}. The options are ${allowed}`,
      );
    }
  }
  return known;
}

/** Reads an object with named fields. */
export function readRecord(name: string, value: unknown): Unchecked {
  if (isRecord(value)) return value;
  throw optionError(name, value, 'an object');
}

/** Reads a whole number from `min` to `max`. `note` ends the error's "must be …". */
export function readWhole(
  name: string,
  value: unknown,
  min: number,
  max = Infinity,
  note = '',
): number {
  if (isWhole(value) && value >= min && value <= max) return value;
  const range = max < Infinity ? `to ${max}` : 'up';
  throw optionError(name, value, `a whole number from ${min} ${range}${note}`);
}

/** Reads a whole number from `min` up, or no limit, which is `null`. */
export function readLimit(name: string, value: unknown, min: number): number | null {
  if ((value ?? Infinity) === Infinity) return null;
  return readWhole(name, value, min, Infinity, ', or null for no limit');
}

/** Reads one of `choices`. The first is the default. */
export function readChoice<const Choice>(
  name: string,
  value: unknown,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  if (value === undefined) return choices[0];
  if (choices.includes(value as Choice)) return value as Choice;
  throw optionError(name, value, choices.map(describe).join(' or '));
}

/** Whether `value` is a string of at most `maxLength` that is not blank. */
export function isText(value: unknown, maxLength: number): value is string {
  return typeof value === 'string' && value.length <= maxLength && value.trim() !== '';
}

/** Reads an array of `min` to `max` items into a copy, in which a hole is `undefined`. */
export function readList(name: string, value: unknown, min: number, max: number): unknown[] {
  const length = Array.isArray(value) ? value.length : -1;
  if (length >= min && length <= max) return [...(value as unknown[])];
  const error = optionError(name, value, `a list of ${min} to ${max} entries`);
  // In a save, a list past its limit is `too-large`, where any other fault is `malformed`.
  throw length > max ? Object.assign(error, { cause: 'too-large' }) : error;
}

/** Throws unless `value` is absent or has all the `methods`. */
export function checkMethods(name: string, value: unknown, methods: readonly string[]): void {
  if (value === undefined) return;
  if (methods.some((method) => typeof (value as Unchecked | null)?.[method] !== 'function')) {
    throw optionError(name, value, `an object with ${methods.join('() and ')}()`);
  }
}
