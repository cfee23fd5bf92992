import type { GameSnapshot } from '@parlour/core';
import { useEffect, useState, type DependencyList } from 'react';
import { useSnapshot, type SnapshotSource } from './use-snapshot';

/** What `useGame` needs of a game. */
export interface OwnedGame extends SnapshotSource<GameSnapshot> {
  pause(): void;
  resume(): void;
}

// A paused game keeps its snapshot until someone resumes, restarts, restores or stops it, so the
// snapshot names one pause.
const unmountPauses = new WeakSet<GameSnapshot>();

const isSame = (a: DependencyList, b: DependencyList): boolean =>
  a.length === b.length && a.every((value, index) => Object.is(value, b[index]));

/**
 * Owns the game that `create` returns, and makes a new one when `deps` change. It pauses the game
 * on unmount, and on remount resumes only what it paused. `create` must not start the game.
 */
export function useGame<G extends OwnedGame>(
  create: () => G,
  deps: DependencyList = [],
): [snapshot: ReturnType<G['getSnapshot']>, game: G] {
  // State rather than a memo: React may drop a memo, and the game in progress with it.
  const [held, setHeld] = useState(() => ({ game: create(), deps }));
  const current = isSame(held.deps, deps) ? held : { game: create(), deps };
  if (current !== held) setHeld(current);
  const { game } = current;

  useEffect(() => {
    if (unmountPauses.delete(game.getSnapshot())) game.resume();
    return () => {
      if (game.getSnapshot().status !== 'playing') return;
      game.pause();
      unmountPauses.add(game.getSnapshot());
    };
  }, [game]);

  return [useSnapshot(game) as ReturnType<G['getSnapshot']>, game];
}
