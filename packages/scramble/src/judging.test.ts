import { expect, test } from 'vitest';
import { started } from '../../../tests/table';
import { createScrambleGame } from './index';

const LOOSE = { ignoreAccents: true };
const TURKISH = { locale: 'tr-TR' };

test.each([
  // Case, width, form, spaces, punctuation and invisible marks
  ['reef', ' REEF ', true],
  ['reef', 'ｒｅｅｆ', true],
  ['reef', 're\u00ade\u200bf\u200e.', true],
  ['reef', 'reefs', false],
  ['reef', 'efer', false],
  ['Straße', 'STRASSE', true],
  ['strasse', 'STRAẞE', true],
  ["don't", 'don’t', true],
  ["don't", 'don´t', true],
  ['don’t', 'dont', true],
  ['мʼяч', "м'яч", true],
  ['ice cream', 'Ice-Cream', true],
  ['café', 'cafe\u0301', true],
  ['cafe\u0301', 'CAFÉ', true],
  ['κόσμος', 'ΚΌΣΜΟΣ', true],
  ['κόσμος', 'κόσμοσ', true],
  ['col·legi', 'coŀlegi', true],
  ['ガラス', 'ｶﾞﾗｽ', true],
  ['한국어', '한국어'.normalize('NFD'), true],
  ['كتاب', 'كتـاب', true],
  ['☀️🌙', '☀🌙', true],
  ['👍🏽🌙', '👍🌙', false],
  // Accents
  ['schön', 'schon', false],
  ['año', 'ano', false],
  ['año', 'ano', false, LOOSE],
  ['año', 'AN\u0303O', true, LOOSE],
  ['schön', 'schon', true, LOOSE],
  ['tiếng', 'tieng', true, LOOSE],
  ['κόσμος', 'ΚΟΣΜΟΣ', true, LOOSE],
  ['мой', 'мои', false, LOOSE],
  ['ガラス', 'カラス', false, LOOSE],
  ['किताब', 'कतब', false, LOOSE],
  // Turkish and Azeri
  ['ışık', 'IŞIK', true, TURKISH],
  ['ışık', 'İŞİK', false, TURKISH],
  ['İzmir', 'izmir', true, TURKISH],
  ['izmir', 'IZMIR', false, TURKISH],
  ['qız', 'QIZ', true, { locale: 'az' }],
  ['ışık', 'IŞIK', false],
  ['izmir', 'IZMIR', true],
  // Other answers
  ['decimal', 'medical', true, { dictionary: ['Medical', 'reef'] }],
  ['decimal', 'reef', false, { dictionary: ['medical', 'reef'] }],
  ['decimal', 'claimed', false, { dictionary: ['medical'] }],
  ['écart', 'trace', false, { dictionary: ['trace'] }],
  ['écart', 'trace', true, { dictionary: ['tracé'], ...LOOSE }],
  ['dormitory', 'dirtyroom', true, { dictionary: ['dirty room'] }],
  [{ word: 'colour', alsoAccept: ['Color'] }, 'color', true],
  [{ word: 'gato', clue: 'cat' }, 'gota', false, { dictionary: ['gota'] }],
  [{ word: 'gato', clue: 'cat', alsoAccept: ['gata'] }, 'gata', true],
])('for %j, %j is right: %s', (word, guess, isRight, options = {}) => {
  const { game } = started(createScrambleGame, { words: [word], ...options });
  game.guess(guess);
  expect(game.getSnapshot().lastResult).toBe(isRight ? 'correct' : 'incorrect');
});

test('an anagram from the list is right though it was not drawn, after a restore too', () => {
  const words = ['decimal', 'medical'];
  const saved = started(createScrambleGame, { words, wordCount: 1 }).game.save();
  const { game } = started(createScrambleGame, { words: ['other'] });
  game.restore(saved);
  game.resume();
  game.guess(words.find((word) => word !== saved.deal.words[0].word));
  expect(game.getSnapshot().points).toBe(1);
});

test('on and no play together', () => {
  const { game } = started(createScrambleGame, { words: ['on', 'no'] });
  game.guess('on');
  game.guess('on');
  expect(game.getSnapshot()).toMatchObject({ status: 'won', points: 2 });
});
