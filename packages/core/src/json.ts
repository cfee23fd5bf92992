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
      trusted.every((item, index) => isSameJson(item, other[index]))
    );
  }
  if (!isRecord(trusted) || !isRecord(other)) return false;
  const keys = Object.keys(trusted);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => isSameJson(trusted[key], other[key]))
  );
}
