export { checkWords, type CheckedWords } from './check-words';
export { englishWords } from './english';
export { createScrambleGame } from './game';
export { MAX_GUESS_LENGTH } from './rules';
export type {
  ScrambleEndReason,
  ScrambleEvents,
  ScrambleGame,
  ScrambleOptions,
  ScrambleSnapshot,
  WordEntry,
  WordOutcome,
} from './types';
export { MAX_CLUE_LENGTH, MAX_WORD_LENGTH, MAX_WORDS } from './words';
