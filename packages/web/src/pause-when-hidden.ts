import type { Game, GameSnapshot, Unsubscribe } from '@parlour/core';

// A paused game keeps its snapshot until someone resumes, restarts, restores or stops it, so the
// snapshot names one pause. The set outlives an attachment, which StrictMode undoes and redoes.
const ownPauses = new WeakSet<GameSnapshot>();

/**
 * Pauses a game while its tab is hidden, and resumes only what it paused. Returns a function that
 * detaches it and leaves the game as it is.
 */
export function pauseWhenHidden<Snapshot extends GameSnapshot, Events>(
  game: Game<Snapshot, Events>,
): Unsubscribe {
  if (typeof document === 'undefined') return () => {};

  // A pause asked for by a subscriber is queued, so it is recognised when it arrives.
  let pausingRun: number | null = null;

  function follow(): void {
    const snapshot = game.getSnapshot();
    if (snapshot.status === 'paused' && pausingRun === game.getRun()) ownPauses.add(snapshot);
    pausingRun = null;

    if (document.hidden && snapshot.status === 'playing') {
      pausingRun = game.getRun();
      game.pause();
    } else if (!document.hidden && ownPauses.delete(snapshot)) {
      game.resume();
    }
  }

  document.addEventListener('visibilitychange', follow);
  const unsubscribe = game.subscribe(follow);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    unsubscribe();
  };
}
