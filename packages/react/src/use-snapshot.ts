import { useSyncExternalStore } from 'react';

/** What `useSnapshot` needs of a game. */
export interface SnapshotSource<Snapshot> {
  subscribe(subscriber: () => void): () => void;
  getSnapshot(): Snapshot;
  getIdleSnapshot(): Snapshot;
}

/** Follows a game that is owned elsewhere, and renders again whenever it changes. */
export function useSnapshot<Snapshot>(game: SnapshotSource<Snapshot>): Snapshot {
  // The client may have started or restored the game by the time it hydrates.
  return useSyncExternalStore(game.subscribe, game.getSnapshot, game.getIdleSnapshot);
}
