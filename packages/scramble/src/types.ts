import type { Game, GameStatus, HostOptions } from '@parlour/core';

/** A word or phrase, with what else the game should know about it. */
export interface WordEntry {
  readonly word: string;
  /** Shown with the tiles. A word with a clue takes no anagram from the list or the dictionary. */
  readonly clue?: string | null | undefined;
  /** Further right answers. */
  readonly alsoAccept?: readonly string[] | undefined;
  /** The word's own split into tiles, such as `['ch', 'i', 'c', 'o']`. Default: its graphemes. */
  readonly tiles?: readonly string[] | null | undefined;
}

/** The words and rules of a scramble game. */
export interface ScrambleOptions extends HostOptions<ScrambleEvents> {
  /** The words to draw from, such as `englishWords`. */
  readonly words: readonly (string | WordEntry)[];
  /** How many words the seed draws. Default: the whole list. */
  readonly wordCount?: number | null | undefined;
  /** The wrong guess that loses the game; `null` for no limit. Default: 3. */
  readonly maxStrikes?: number | null | undefined;
  /** For the whole game; `null` for no limit. Default: 3. */
  readonly maxPasses?: number | null | undefined;
  /** For the whole game; `null` for no limit. Default: 0. */
  readonly maxReveals?: number | null | undefined;
  /** For the whole game. Default: none. */
  readonly timeLimitMs?: number | null | undefined;
  /** Further words, which are right when they use the same letters. Default: none. */
  readonly dictionary?: readonly string[] | null | undefined;
  /** A language tag, which matters for Turkish and Azeri casing. Default: `'en'`. */
  readonly locale?: string | undefined;
  /** Ignores accents on Latin and Greek letters, though ñ stays its own letter. Default: `false`. */
  readonly ignoreAccents?: boolean | undefined;
}

/** Why a scramble game ended. */
export type ScrambleEndReason = 'completed' | 'strikes' | 'time';

/** A word that is done with. */
export interface WordOutcome {
  readonly word: string;
  readonly outcome: 'correct' | 'passed' | 'unsolved';
}

/** All that a player may see. A limit that is not set is `null`. */
export interface ScrambleSnapshot {
  readonly status: GameStatus;
  readonly endReason: ScrambleEndReason | null;
  /** The scramble, in lower case. After the end it is the last one. */
  readonly tiles: readonly string[];
  readonly clue: string | null;
  /** The answer's first tiles. */
  readonly revealed: readonly string[];
  /** Counted from 1; 0 when idle. */
  readonly wordNumber: number;
  readonly totalWords: number;
  readonly points: number;
  readonly strikes: number;
  readonly maxStrikes: number | null;
  readonly passesLeft: number | null;
  readonly revealsLeft: number | null;
  readonly secondsLeft: number | null;
  /** How the last guess or pass went. */
  readonly lastResult: 'correct' | 'incorrect' | 'passed' | null;
  readonly history: readonly WordOutcome[];
}

/** Each event of a scramble game, and its payload. */
export interface ScrambleEvents {
  'scramble:started': {
    readonly totalWords: number;
    readonly maxStrikes: number | null;
    readonly passesLeft: number | null;
    readonly revealsLeft: number | null;
    readonly secondsLeft: number | null;
  };
  'scramble:wordPresented': {
    readonly tiles: readonly string[];
    readonly clue: string | null;
    readonly wordNumber: number;
  };
  'scramble:guessCorrect': {
    readonly guess: string;
    readonly word: string;
    readonly points: number;
  };
  'scramble:guessIncorrect': { readonly guess: string; readonly strikes: number };
  'scramble:wordPassed': { readonly word: string; readonly passesLeft: number | null };
  'scramble:letterRevealed': {
    readonly revealed: readonly string[];
    readonly revealsLeft: number | null;
  };
  'scramble:timerTick': { readonly secondsLeft: number };
  'scramble:ended': {
    readonly status: 'won' | 'lost';
    readonly endReason: ScrambleEndReason;
    readonly points: number;
    readonly strikes: number;
    /** The word that was left unsolved. */
    readonly word: string | null;
  };
}

/** A game of word scramble. */
export interface ScrambleGame extends Game<ScrambleSnapshot, ScrambleEvents> {
  /** Answers the scramble. A guess that is blank or over `MAX_GUESS_LENGTH` is ignored. */
  readonly guess: (text: string) => void;
  /** Skips the word, while a pass is left. */
  readonly pass: () => void;
  /** Shows the answer's next letter, while a reveal is left. */
  readonly revealLetter: () => void;
}
