import { expect, test } from 'vitest';
import { cardLabel, fitTiles, formatTime, padForKey, splitWords, tilesLabel } from '.';

test.each([
  [0, '0:00'],
  [59, '0:59'],
  [61, '1:01'],
  [3600, '60:00'],
])('%i seconds read %s', (seconds, text) => {
  expect(formatTime(seconds)).toBe(text);
});

test.each([
  ['a letter', { key: 'g', code: 'KeyG' }, 'green'],
  ['a capital', { key: 'B', code: 'KeyB' }, 'blue'],
  ['a number pad digit', { key: '3', code: 'Numpad3' }, 'yellow'],
  ['an unshifted AZERTY digit', { key: 'é', code: 'Digit2' }, 'red'],
  ['the reload shortcut', { key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
  ['a held key', { key: 'r', code: 'KeyR', repeat: true }, undefined],
])('%s presses the right pad, or none', (_, event, pad) => {
  expect(padForKey(event)).toBe(pad);
});

test('a card is named by its place and its face', () => {
  const card = { id: 5, isMatched: false };
  expect(cardLabel({ ...card, symbol: null }, 4)).toBe('Row 2, column 2: face down');
  expect(cardLabel({ ...card, symbol: '🐆' }, 6)).toBe('Row 1, column 6: jaguar');
  expect(cardLabel({ ...card, symbol: 'constructor' }, 6)).toBe('Row 1, column 6: constructor');
});

test('a phrase is split, sized and spelled by its words', () => {
  const tiles = [...'xo  tac'];
  expect(splitWords(tiles)).toEqual([[...'xo'], [...'tac']]);
  expect(fitTiles(tiles)).toEqual({ '--length': 7, '--longest-word': 3 });
  expect(tilesLabel([...'a ß'])).toBe('Letters: A, space, ß');
});
