export type { ErrorHandler, Listenable, Listener, ListenOptions, Unsubscribe } from '@parlour/bus';
export { createManualClock, systemClock, type ManualClock } from './clock';
export { createRandom, draw, type Random } from './random';
export { MAX_MOVES } from './run';
export { dailySeed, MAX_SEED_LENGTH, randomSeed, type DailySeedOptions } from './seed';
export type {
  Clock,
  EventSink,
  Game,
  GameError,
  GameSnapshot,
  GameStatus,
  HostOptions,
  Move,
  SavedGame,
  SaveErrorCode,
  VerifyResult,
} from './types';

// For writing a game. Not yet stable.
export { nextCountdown, remaining, secondsLeft } from './countdown';
export { expectType } from './errors';
export { createGame } from './host';
export { isRecord } from './json';
export {
  checkMethods,
  isText,
  optionError,
  readChoice,
  readLimit,
  readList,
  readRecord,
  readWhole,
  rejectUnknown,
} from './options';
export type { Emit, Ending, Play, Rules, RulesState, Unchecked } from './rules';
