import { afterEach, expect, test, vi } from 'vitest';
import { dailySeed } from './index';

afterEach(() => vi.useRealTimers());

test.each([
  ['2027-01-02T23:59:59.999Z', undefined, '2027-01-02'],
  ['2027-01-03T00:00:00.000Z', undefined, '2027-01-03'],
  ['2027-01-01T05:59:59.999Z', 'America/Belize', '2026-12-31'],
  ['2027-01-01T06:00:00.000Z', 'America/Belize', '2027-01-01'],
  ['2027-01-02T10:00:00.000Z', 'Pacific/Kiritimati', '2027-01-03'],
  ['2027-01-02T10:00:00.000Z', 'Pacific/Pago_Pago', '2027-01-01'],
  ['2027-01-02T18:14:59.000Z', 'Asia/Kathmandu', '2027-01-02'],
  ['2027-01-02T18:15:00.000Z', 'Asia/Kathmandu', '2027-01-03'],
  ['2027-07-01T23:00:00.000Z', 'Europe/London', '2027-07-02'],
  ['2028-02-29T12:00:00.000Z', 'Asia/Bangkok', '2028-02-29'],
])('%s in %s is the day %s', (instant, timeZone, day) => {
  expect(dailySeed({ date: new Date(instant), timeZone })).toBe(day);
  expect(dailySeed({ date: Date.parse(instant), timeZone })).toBe(day);
});

test('the default is today in UTC', () => {
  vi.useFakeTimers({ now: Date.UTC(2027, 0, 2, 23) });
  expect(dailySeed()).toBe('2027-01-02');
});

test.each([
  [{ date: NaN }, /date.*NaN/],
  [{ date: '2027-01-02' }, /date.*Date or a number/],
  [{ timeZone: 'Atlantis' }, /timeZone.*Atlantis/],
  [{ timezone: 'UTC' }, /timezone.*timeZone/],
  [new Date(), /\{ date, timeZone \}/],
])('%o is refused', (options, message) => {
  expect(() => dailySeed(options)).toThrow(
    expect.objectContaining({ code: 'invalid-option', message: expect.stringMatching(message) }),
  );
});
