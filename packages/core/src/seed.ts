import { expectType, gameError } from './errors';
import { optionError, readRecord, rejectUnknown } from './options';

/** The longest seed, in UTF-16 code units. */
export const MAX_SEED_LENGTH = 1000;

/** Throws unless `seed` is a string within the limit. */
export function checkSeed(seed: string): void {
  expectType('seed', seed, 'string');
  if (seed.length > MAX_SEED_LENGTH) {
    throw gameError('too-large', `A seed has at most ${MAX_SEED_LENGTH} characters`);
  }
}

/** A seed of 128 unguessable bits, safe in a URL. */
export function randomSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(36)).join('-');
}

/** Options of `dailySeed`. */
export interface DailySeedOptions {
  /** A `Date`, or milliseconds since 1970. Default: now. */
  readonly date?: Date | number | undefined;
  /** An IANA time zone, such as `'America/Belize'`. Default: `'UTC'`. */
  readonly timeZone?: string | undefined;
}

/** The calendar day in a time zone, such as `'2027-01-02'`: one seed for everyone on that day. */
export function dailySeed(options: DailySeedOptions = {}): string {
  if (options instanceof Date) throw optionError('options', options, '{ date, timeZone }');
  const given = readRecord('options', options);
  const { date = Date.now(), timeZone = 'UTC' } = options;
  rejectUnknown(given, { date, timeZone }, []);
  if (!(typeof date === 'number' || date instanceof Date) || Number.isNaN(+new Date(date))) {
    throw optionError('date', date, 'a valid Date or a number of milliseconds');
  }
  const parts = calendarOf(timeZone).formatToParts(date);
  return ['year', 'month', 'day']
    .map((unit) => parts.find(({ type }) => type === unit)?.value)
    .join('-');
}

function calendarOf(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  } catch {
    throw optionError('timeZone', timeZone, 'an IANA time zone, such as "America/Belize"');
  }
}
