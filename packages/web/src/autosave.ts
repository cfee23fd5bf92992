import {
  checkFunction,
  checkOption,
  rejectUnknown,
  type Game,
  type GameSnapshot,
  type SavedGame,
  type Unsubscribe,
} from '@parlour/core';
import { createSlot, type Report, type Slot } from './slot';
import type { AutosaveOptions, SaveStorage } from './types';

// Outlives an attachment, so that attaching again carries on instead of restoring again.
const slotsByGame = new WeakMap<object, Map<string, Slot>>();

/**
 * Restores the game stored under `key`, paused, and from then on stores each change. Returns a
 * function that stores once more and detaches it.
 */
export function autosave<Snapshot extends GameSnapshot, Events>(
  game: Game<Snapshot, Events>,
  options: AutosaveOptions,
): Unsubscribe {
  const { key, seed, storage, onError = console.error } = checkOptions(options);
  const slots = slotsByGame.get(game) ?? new Map<string, Slot>();
  const isFirstAttachment = !slots.has(key);
  const slot = slots.get(key) ?? createSlot(game, key);
  slotsByGame.set(game, slots.set(key, slot));

  let isAttached = true;
  let isFailing = false;
  let hasUnsavedMove = false;

  const report: Report = (code, message, cause) =>
    onError(Object.assign(new Error(message, { cause }), { code }));

  function withStorage(work: (storage: SaveStorage) => void): void {
    try {
      // Merely reading `localStorage` throws where site data is blocked.
      work(storage ?? localStorage);
      isFailing = false;
    } catch (cause) {
      if (!isFailing) report('storage-failed', `Storage for "${key}" is blocked or full.`, cause);
      isFailing = true;
    }
  }

  function store(saved: SavedGame | null): void {
    if (saved === null) return;
    withStorage((storage) => {
      slot.store(storage, saved, hasUnsavedMove, report);
      hasUnsavedMove = false;
    });
  }

  const current = game.save();
  if (current === null || (isFirstAttachment && current.moves.length === 0)) {
    withStorage((storage) => slot.load(storage, seed, report));
  }

  let before = { run: NaN, moveCount: 0, isPaused: false };
  const unsubscribe = game.subscribe(({ status }) => {
    const saved = game.save();
    const moveCount = saved?.moves.length ?? 0;
    // Resuming can add to the log, as when Simon shows a round again, but no player moved.
    if (game.getRun() !== before.run) hasUnsavedMove = false;
    else if (moveCount > before.moveCount && !before.isPaused) hasUnsavedMove = true;
    before = { run: game.getRun(), moveCount, isPaused: status === 'paused' };
    store(saved);
  });

  const storeNow = (): void => store(game.save());
  globalThis.addEventListener?.('pagehide', storeNow);
  return () => {
    if (!isAttached) return;
    isAttached = false;
    unsubscribe();
    globalThis.removeEventListener?.('pagehide', storeNow);
    storeNow();
  };
}

function checkOptions(options: AutosaveOptions): AutosaveOptions {
  const { key, seed, storage, onError } = { ...options };
  checkOption(typeof key === 'string' && key !== '', 'key', key, 'a non-empty string');
  checkOption(seed === undefined || typeof seed === 'string', 'seed', seed, 'a string');
  if (onError !== undefined) checkFunction('onError', onError);
  if (storage !== undefined) {
    checkFunction('storage.getItem', storage?.getItem);
    checkFunction('storage.setItem', storage.setItem);
  }
  return rejectUnknown({ ...options }, { key, seed, storage, onError }, []);
}
