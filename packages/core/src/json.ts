import type { Unchecked } from './rules';

/** Whether `value` is an object with named fields. */
export function isRecord(value: unknown): value is Unchecked {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether `value` is a whole number from 0 up. */
export function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** Deep equality, whatever the key order. It looks no deeper into `other` than `trusted` goes. */
export function isSameJson(trusted: unknown, other: unknown): boolean {
  if (trusted === other) return true;
  if (Array.isArray(trusted)) {
    return (
      Array.isArray(other) &&
      trusted.length === other.length &&
      trusted.every((item, index) => item === other[index] || isSameJson(item, other[index]))
    );
  }
  if (!isRecord(trusted) || !isRecord(other)) return false;
  let keys = 0;
  for (const key in trusted) {
    if (!isSameJson(trusted[key], other[key])) return false;
    keys++;
  }
  return keys === Object.keys(other).length;
}
