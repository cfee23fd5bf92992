import type { GameSnapshot, GameStatus, Move } from './types';

/** How and when a game finished. */
export interface Ending<Reason extends string = string> {
  readonly status: 'won' | 'lost';
  readonly reason: Reason;
  /** The game time, which stops there. */
  readonly at: number;
}

/** All that the host reads of a game's state. Rules end the game by setting it. */
export interface RulesState {
  ending: Ending | null;
}

/** Announces an event. It is `undefined` when nobody listens, so call it as `emit?.(…)`. */
export type Emit<Events> =
  (<Name extends keyof Events>(name: Name, payload: Events[Name]) => void) | undefined;

/** Hands a move to the host. `player` reaches `Rules.play`, and is not logged. */
export type Play = (move: Move, player?: number) => void;

/** Options or a saved deal, not yet checked. */
export type Unchecked = Readonly<Record<string, unknown>>;

/** One game's rules, for `createGame`. All times are game times in milliseconds. Not yet stable. */
export interface Rules<Config, State extends RulesState, Snapshot extends GameSnapshot, Events> {
  /** Names the game in its saves. */
  readonly name: string;
  /** Checks and copies the options, and fills in defaults. */
  readOptions(options: Unchecked): Config;
  /**
   * Narrows the options to the content that the seed draws: plain JSON, which never changes.
   * `verify` passes the deal that a save claims, in case some of it may differ between runtimes.
   */
  deal(config: Config, seed: string, claimed?: Unchecked): Config;
  /** Checks and copies the deal of a save. The save is refused unless the copy equals it. */
  readDeal(saved: Unchecked): Config;
  /** The state before anything is dealt. With the options for a deal, it is also the idle state. */
  setUp(deal: Config): State;
  /** Begins play, at time 0. */
  begin(state: State, seed: string, emit: Emit<Events>): void;
  /** Applies a move, which may come from a save, or returns `false` and changes nothing. */
  play(state: State, move: Move, now: number, emit: Emit<Events>, player?: number): boolean;
  /** When time alone next changes the game, or `Infinity`. */
  deadline(state: State): number;
  /** Applies all that is due by `now`. One late call must leave the same state as many on time. */
  settle(state: State, now: number, emit: Emit<Events>): void;
  /** Tidies what is on show when play is paused or abandoned. */
  interrupt?(state: State, emit: Emit<Events>): void;
  /** A move that the host plays on every resume. */
  readonly resumeMove?: Move;
  /** The one move that reaches `play` after the end. */
  readonly reviveMove?: Move;
  /** What a player may see. */
  view(state: State, status: GameStatus): Snapshot;
}

/** Rules as the host sees them: it hands their options and state back without looking in. */
export type HostedRules<Snapshot extends GameSnapshot, Events> = Rules<
  unknown,
  RulesState,
  Snapshot,
  Events
>;
