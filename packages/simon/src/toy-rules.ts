import { readWhole } from '@parlour/core';
import type { Tempo } from './types';

/** The options that `toyRules` sets. */
export interface ToyRules {
  readonly tempo: readonly Tempo[];
  readonly roundDelayMs: number;
  readonly pressTimeoutMs: number;
  readonly winLevel: number;
  readonly maxRetries: number;
}

const WIN_LEVELS = [8, 14, 20, 31];

/**
 * The rules of the 1978 toy, where skill 1 to 4 wins at level 8, 14, 20 or 31. Default skill: 1.
 * From level 14 it flashes more than three times a second, which the default tempo never does.
 */
export function toyRules(skill: 1 | 2 | 3 | 4 = 1): ToyRules {
  return {
    tempo: [
      { fromLevel: 1, litMs: 420, gapMs: 50 },
      { fromLevel: 6, litMs: 320, gapMs: 50 },
      { fromLevel: 14, litMs: 220, gapMs: 50 },
    ],
    roundDelayMs: 800,
    pressTimeoutMs: 3000,
    winLevel: WIN_LEVELS[readWhole('skill', skill, 1, WIN_LEVELS.length) - 1] as number,
    maxRetries: 0,
  };
}
