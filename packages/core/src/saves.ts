import { describe, gameError } from './errors';
import { isRecord, isSameJson, isWhole } from './json';
import type { HostedRules } from './rules';
import { advance, beginRun, MAX_MOVES, playMove, type Run } from './run';
import { checkSeed } from './seed';
import type {
  GameError,
  GameSnapshot,
  Move,
  SavedGame,
  SaveErrorCode,
  VerifyResult,
} from './types';

const SAVE_VERSION = 1;

/** Throws `too-large` for a log of more moves than the limit. */
export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) throw gameError('too-large', `A game has at most ${MAX_MOVES} moves`);
}

/** The run as plain JSON that shares nothing with it. */
export function saveRun<Events>(run: Run<GameSnapshot, Events>, elapsedMs: number): SavedGame {
  return {
    game: run.rules.name,
    version: SAVE_VERSION,
    seed: run.seed,
    deal: JSON.parse(JSON.stringify(run.deal)),
    moves: run.moves.map((move, index) => [run.times[index] as number, move]),
    elapsedMs,
  };
}

/** Rebuilds a run from a save alone, or throws a coded error. */
export function restoreRun<Snapshot extends GameSnapshot, Events>(
  rules: HostedRules<Snapshot, Events>,
  unchecked: unknown,
): Run<Snapshot, Events> {
  try {
    const saved = readEnvelope(rules.name, unchecked);
    const deal = rules.readDeal(saved.deal);
    // Reading fills in defaults, and a default must not stand in for a rule that was lost.
    if (!isSameJson(deal, saved.deal)) throw malformed('its deal is incomplete or altered');
    return replay(beginRun(rules, saved.seed, deal), saved);
  } catch (error) {
    throw asSaveError(error);
  }
}

/** Replays a save's moves on the deal that `config` and `seed` give. */
export function verifySave<Snapshot extends GameSnapshot, Events>(
  rules: HostedRules<Snapshot, Events>,
  config: unknown,
  seed: string,
  unchecked: unknown,
): VerifyResult<Snapshot> {
  try {
    const saved = readEnvelope(rules.name, unchecked);
    if (saved.seed !== seed) throw gameError('wrong-deal', 'The save has another seed');
    const dealt = rules.deal(config, seed);
    const deal = rules.reconcile?.(dealt, saved.deal) ?? dealt;
    if (!isSameJson(deal, saved.deal)) {
      throw gameError('wrong-deal', 'The save has other rules or content');
    }
    const { state, time } = replay(beginRun(rules, seed, deal), saved);
    if (!state.ending) throw gameError('unfinished', 'The saved game is not over');
    return { ok: true, snapshot: rules.view(state, state.ending.status), elapsedMs: time };
  } catch (error) {
    const { code, message } = asSaveError(error);
    return { ok: false, code: code as SaveErrorCode, message };
  }
}

/** Checks all of a save but what is inside its deal and its moves. */
function readEnvelope(name: string, saved: unknown): SavedGame {
  if (!isRecord(saved)) throw malformed(`it is ${describe(saved)}, not an object`);
  const { game, version, seed, deal, moves, elapsedMs } = saved;
  if (typeof game !== 'string' || !isWhole(version)) throw malformed('it has no game or version');
  if (game !== name) throw gameError('wrong-game', `The save is of ${describe(game)}, not ${name}`);
  if (version !== SAVE_VERSION) {
    throw gameError('unsupported-version', `The save has version ${version}, not ${SAVE_VERSION}`);
  }
  if (typeof seed !== 'string') throw malformed('it has no valid seed');
  if (!isRecord(deal)) throw malformed('it has no valid deal');
  if (!Array.isArray(moves)) throw malformed('it has no valid moves');
  if (!isWhole(elapsedMs)) throw malformed('it has no valid elapsedMs');
  checkSeed(seed);
  checkMoveCount(moves.length);
  return { game, version, seed, deal, moves, elapsedMs };
}

function replay<Snapshot extends GameSnapshot, Events>(
  run: Run<Snapshot, Events>,
  saved: SavedGame,
): Run<Snapshot, Events> {
  for (let index = 0; index < saved.moves.length; index++) {
    const entry: unknown = saved.moves[index];
    if (!isLogEntry(entry)) throw malformed(`moves[${index}] is not [time, move]`);
    const time = entry[0];
    if (time < run.time || time > saved.elapsedMs) throw illegal(index, 'is out of order in time');
    advance(run, time);
    // Time falls short of the move's own only when the game ended first.
    if (run.time < time || !playMove(run, entry[1])) throw illegal(index, 'breaks the rules');
  }
  advance(run, saved.elapsedMs);
  return run;
}

function isLogEntry(entry: unknown): entry is [number, Move] {
  return (
    Array.isArray(entry) &&
    entry.length === 2 &&
    isWhole(entry[0]) &&
    (typeof entry[1] === 'string' || isWhole(entry[1]))
  );
}

function malformed(fault: string): GameError {
  return gameError('malformed', `The save is damaged: ${fault}`);
}

function illegal(index: number, fault: string): GameError {
  return gameError('illegal-move', `moves[${index}] ${fault}`);
}

/** Deals are checked as options are, and whatever else a save provokes is the save's fault. */
function asSaveError(error: unknown): GameError {
  const { code, message, cause } = Object(error) as GameError;
  if (cause === 'too-large') return gameError(cause, message);
  return code && code !== 'invalid-option' ? (error as GameError) : malformed(message);
}
