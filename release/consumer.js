/** The files of consumer/ that play the three games. */
export const GAME_FILES = ['check.ts', 'memory.ts', 'games.ts'];

/** What they report when each game has been played to its end. */
export const ALL_PLAYED =
  'memory: 36 cards matched; scramble: won with 5 points; simon: won with 5 rounds';

/** Compiler options for the two ways in which projects resolve packages. */
export const NODE16 = { module: 'node16' };
export const BUNDLER = { module: 'esnext', moduleResolution: 'bundler', jsx: 'react-jsx' };
