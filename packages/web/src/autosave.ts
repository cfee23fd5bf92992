import type { Game, GameSnapshot, SavedGame, Unsubscribe } from '@parlour/core';

/** The part of Web Storage that `autosave` needs. */
export interface SaveStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** What `autosave` reports. `cause` holds the underlying error. */
export interface AutosaveError extends Error {
  readonly code: 'storage-failed' | 'unreadable-save';
}

/** Where and what `autosave` stores. */
export interface AutosaveOptions {
  /** The storage key; one for each game that can be in progress. */
  readonly key: string;
  /** Restore only a save of this seed. Default: any seed. */
  readonly seed?: string | undefined;
  /** Default: `localStorage`. */
  readonly storage?: SaveStorage | undefined;
  /** Hears of failing storage and unreadable saves. Default: `console.error`. */
  readonly onError?: ((error: AutosaveError) => void) | undefined;
}

/** What one game knows of one key. */
interface Slot {
  /** The text that this game last read or wrote there. */
  known: string | null;
  /** An unreadable text that has been reported. */
  unreadable: string | null;
}

// Outlives an attachment, so that attaching again carries on instead of restoring again.
const slotsByGame = new WeakMap<object, Map<string, Slot>>();

const UNREADABLE_CODES = ['malformed', 'unsupported-version', 'wrong-game'];

function withoutTime(text: string | null): string | null {
  try {
    return text && JSON.stringify({ ...JSON.parse(text), elapsedMs: 0 });
  } catch {
    return text;
  }
}

/**
 * Restores the game stored under `key`, paused, and from then on stores each change. Returns a
 * function that stores once more and detaches it.
 */
export function autosave<Snapshot extends GameSnapshot, Events>(
  game: Game<Snapshot, Events>,
  options: AutosaveOptions,
): Unsubscribe {
  if (typeof options?.key !== 'string' || options.key === '') {
    throw new TypeError('autosave needs a key: autosave(game, { key: "memory" }).');
  }
  const { key, seed, storage, onError = console.error } = options;
  const slots = slotsByGame.get(game) ?? new Map<string, Slot>();
  const isFirstAttachment = !slots.has(key);
  const slot = slots.get(key) ?? { known: null, unreadable: null };
  slotsByGame.set(game, slots.set(key, slot));

  let isFailing = false;
  let hasUnsavedMove = false;
  let isAttached = true;

  function report(code: AutosaveError['code'], message: string, cause: unknown): void {
    onError(Object.assign(new Error(message, { cause }), { code }));
  }

  function withStorage(work: (storage: SaveStorage) => void): void {
    try {
      // Merely reading `localStorage` throws where site data is blocked.
      work(storage ?? localStorage);
    } catch (cause) {
      if (!isFailing) report('storage-failed', `Storage for "${key}" is blocked or full.`, cause);
      isFailing = true;
    }
  }

  /** Checks a stored text, restores it if asked, and keeps it aside if it is unreadable. */
  function read(storage: SaveStorage, text: string, shouldRestore: boolean): void {
    try {
      const saved: SavedGame = JSON.parse(text);
      if (shouldRestore && (seed === undefined || saved.seed === seed)) return game.restore(saved);
      const verdict = game.verify(saved, { seed: '' });
      if (!verdict.ok && UNREADABLE_CODES.includes(verdict.code)) throw verdict;
    } catch (cause) {
      slot.unreadable = text;
      report('unreadable-save', `The save under "${key}" cannot be read.`, cause);
      storage.setItem(`${key}:unreadable`, text);
    }
  }

  function store(saved = game.save()): void {
    if (saved === null) return;
    const text = JSON.stringify(saved);
    if (text === slot.known) return;
    withStorage((storage) => {
      const stored = storage.getItem(key);
      if (stored !== null && stored !== slot.known) {
        // Another tab wrote this. Only a move may replace its moves.
        if (!hasUnsavedMove && withoutTime(stored) !== withoutTime(slot.known)) return;
        if (stored !== slot.unreadable) read(storage, stored, false);
      }
      if (stored !== null && stored === slot.unreadable) {
        storage.setItem(`${key}:unreadable`, stored);
      }
      storage.setItem(key, text);
      slot.known = text;
      hasUnsavedMove = isFailing = false;
    });
  }

  const current = game.save();
  if (current === null || (isFirstAttachment && current.moves.length === 0)) {
    withStorage((storage) => {
      slot.known = storage.getItem(key);
      if (slot.known !== null && slot.known !== slot.unreadable) read(storage, slot.known, true);
    });
  }

  let before = { run: NaN, moveCount: 0, wasPaused: false };
  const unsubscribe = game.subscribe(({ status }) => {
    const saved = game.save();
    const now = {
      run: game.getRun(),
      moveCount: saved?.moves.length ?? 0,
      wasPaused: status === 'paused',
    };
    // Resuming can add to the log, as when Simon shows a round again, but no player moved.
    if (now.run !== before.run) hasUnsavedMove = false;
    else if (now.moveCount > before.moveCount && !before.wasPaused) hasUnsavedMove = true;
    before = now;
    store(saved);
  });

  const storeNow = (): void => store();
  globalThis.addEventListener?.('pagehide', storeNow);
  return () => {
    if (!isAttached) return;
    isAttached = false;
    unsubscribe();
    globalThis.removeEventListener?.('pagehide', storeNow);
    store();
  };
}
