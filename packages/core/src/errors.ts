import type { GameError } from './types';

/** A plain `Error` with a `code`. */
export function gameError(code: GameError['code'], message: string): GameError {
  return Object.assign(new Error(message), { code });
}

/** A value as an error message shows it: short, whatever it is. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** Throws a `TypeError` unless the argument called `name` has the given type. */
export function expectType(
  name: string,
  value: unknown,
  type: 'string' | 'number' | 'object',
): void {
  if (typeof value !== type) {
    throw new TypeError(`${name} must be of type ${type}, but got ${describe(value)}`);
  }
}
