import { checkLength, fail, mustBe } from './errors';
import { isRecord, isSameJson, isWhole } from './json';
import { readRecord } from './options';
import type { HostedRules } from './rules';
import { advance, beginRun, MAX_MOVES, playMove, type Run } from './run';
import { checkSeed } from './seed';
import type { GameError, GameSnapshot, SavedGame, SaveErrorCode } from './types';

const SAVE_VERSION = 1;

/** The run as plain JSON that shares nothing with it. */
export function saveRun<Events>(run: Run<Events>, elapsedMs: number): SavedGame {
  return {
    game: run.rules.name,
    version: SAVE_VERSION,
    seed: run.seed,
    deal: JSON.parse(JSON.stringify(run.deal)),
    moves: run.moves.map((move, index) => [run.times[index] as number, move]),
    elapsedMs,
  };
}

function checkField(
  isValid: unknown,
  name: string,
  value: unknown,
  allowed = 'valid',
  code: SaveErrorCode = 'malformed',
): asserts isValid {
  if (!isValid) fail(code, mustBe(`The save's ${name}`, value, allowed));
}

/**
 * Replays a save, or throws a coded error. Its own deal is used, unless a `config` is given:
 * then its deal must be the one that `config` and `trustedSeed` give.
 */
export function loadRun<Events>(
  rules: HostedRules<GameSnapshot, Events>,
  saved: unknown,
  config?: unknown,
  trustedSeed?: string,
): Run<Events> {
  try {
    const { game, version, seed, deal, moves, elapsedMs } = readRecord('The save', saved);
    checkField(typeof game === 'string', 'game', game);
    checkField(game === rules.name, 'game', game, rules.name, 'wrong-game');
    checkField(isWhole(version), 'version', version);
    checkField(
      version === SAVE_VERSION,
      'version',
      version,
      `${SAVE_VERSION}`,
      'unsupported-version',
    );
    checkField(isRecord(deal), 'deal', deal);
    checkField(Array.isArray(moves), 'moves', moves);
    checkField(isWhole(elapsedMs), 'elapsedMs', elapsedMs);
    checkSeed(seed);
    checkLength('moves', moves.length, MAX_MOVES);
    checkField(!config || seed === trustedSeed, 'seed', seed, 'as given', 'wrong-deal');

    // Reading a deal fills in defaults, and a default must not stand in for a rule that was lost.
    const ownDeal = config ? rules.deal(config, seed, deal) : rules.readDeal(deal);
    const isOwn = isSameJson(ownDeal, deal);
    if (config && !isOwn) fail('wrong-deal', "The save's options differ");
    checkField(isOwn, 'deal', deal);
    return replay(beginRun(rules, seed, ownDeal), moves, elapsedMs);
  } catch (error) {
    // A deal is checked as options are, and whatever else a save provokes is the save's fault too.
    const { code = 'invalid-option', message } = error as GameError;
    return fail(code === 'invalid-option' ? 'malformed' : code, message);
  }
}

function replay<Events>(run: Run<Events>, moves: unknown[], elapsedMs: number): Run<Events> {
  for (const entry of moves) {
    checkField(Array.isArray(entry), 'move', entry);
    const time: unknown = entry[0];
    const move: unknown = entry[1];
    checkField(isWhole(time) && (typeof move === 'string' || isWhole(move)), 'move', entry);
    if (time > run.time) advance(run, time);
    // The run is elsewhere if time ran backwards, or if the game ended first.
    if (run.time !== time || time > elapsedMs || !playMove(run, move)) {
      checkField(false, `moves[${run.moves.length}]`, move, `legal at ${time} ms`, 'illegal-move');
    }
  }
  advance(run, elapsedMs);
  return run;
}
