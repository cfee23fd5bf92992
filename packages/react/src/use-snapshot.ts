import { useSyncExternalStore } from 'react';

/** What `useSnapshot` needs of a game. */
export interface SnapshotSource<Snapshot> {
  subscribe(subscriber: () => void): () => void;
  getSnapshot(): Snapshot;
}

/** Follows a game that is owned elsewhere, and renders again whenever it changes. */
export function useSnapshot<Snapshot>(game: SnapshotSource<Snapshot>): Snapshot {
  return useSyncExternalStore(game.subscribe, game.getSnapshot, game.getSnapshot);
}
