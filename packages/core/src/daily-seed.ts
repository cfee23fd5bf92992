import { fail, mustBe } from './errors';
import { checkOption, readRecord, rejectUnknown } from './options';

/** Options of `dailySeed`. */
export interface DailySeedOptions {
  /** A `Date`, or milliseconds since 1970. Default: now. */
  readonly date?: Date | number | undefined;
  /** An IANA time zone, such as `'America/Belize'`. Default: `'UTC'`. */
  readonly timeZone?: string | undefined;
}

/** The calendar day in a time zone, such as `'2027-01-02'`: one seed for everyone on that day. */
export function dailySeed(options: DailySeedOptions = {}): string {
  checkOption(!(options instanceof Date), 'options', options, '{ date, timeZone }');
  const given = readRecord('options', options);
  const { date = Date.now(), timeZone = 'UTC' } = options;
  rejectUnknown(given, { date, timeZone }, []);
  const isDate =
    (typeof date === 'number' || date instanceof Date) && !Number.isNaN(+new Date(date));
  checkOption(isDate, 'date', date, 'a valid Date or a number of milliseconds');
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
    return fail(
      'invalid-option',
      mustBe('timeZone', timeZone, 'an IANA zone, such as America/Belize'),
    );
  }
}
